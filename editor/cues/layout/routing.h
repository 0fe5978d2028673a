#pragma once

#include "editor/cues/layout/layout.h"

#include <functional>

namespace footlight {

/// All of `layOut` but the arrows' lines.
ChartLayout placeBoxes(const StateChart& chart, const QString& title, DiagramDetail detail, const CueReader& reader);

/// A layout's arrows, as the router sees them.
struct Routing {
    std::vector<RouteBox> obstacles;
    std::vector<Leg> legs;
    std::vector<Polyline*> lines; ///< Where each leg's line belongs, in the layout.

    /// Without `isWanted`, of every arrow.
    static Routing of(const StateChart& chart, ChartLayout& layout,
                      const std::function<bool(const ArrowShape&)>& isWanted = {});

    void take(std::vector<Polyline> found) const;
    /// Finds the lines here and now.
    void finish() const { take(route(obstacles, legs)); }
};

} // namespace footlight
