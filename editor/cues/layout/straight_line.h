#pragma once

#include "editor/cues/layout/grid.h"
#include "editor/cues/layout/router.h"

#include <algorithm>

namespace footlight {

/// From the edge of one to that of the other, through whatever is in the way.
inline Polyline straightBetween(Rect from, Rect to) {
    const auto nearest = [](Rect rect, Point to) {
        return Point{std::clamp(to.x, rect.x, rect.right()), std::clamp(to.y, rect.y, rect.bottom())};
    };
    return {nearest(from, centreOf(to)), nearest(to, centreOf(from))};
}

} // namespace footlight
