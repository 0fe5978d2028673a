#pragma once

#include "engine/base/geometry.h"

namespace footlight {

/// Where a picture's pixels land. Drawing, clicks and the editor's picking all go by it.
struct Placement {
    Point position{}; ///< Where the origin stands.
    Point origin{};   ///< In the picture's own pixels.
    bool flipX = false;
    bool flipY = false;
    double scale = 1;
    double angle = 0; ///< Degrees clockwise, after flip and scale.

    /// The smallest rectangle that holds this part of the picture once placed.
    Rect bounds(Rect part) const;
    /// The picture's pixel that shows at a target pixel. It may lie outside the picture.
    Point sourceOf(Point target) const;
};

} // namespace footlight
