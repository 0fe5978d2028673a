#pragma once

#include "engine/sim/space/axis.h"

namespace footlight {

/// A portal's geometry, in terms that serve for all four directions.
struct Doorway {
    explicit Doorway(const Portal& portal)
        : door(Box::of(portal.rect)), upright(portal.through == Direction::Left || portal.through == Direction::Right),
          through(upright ? across : down), sideways(upright ? down : across),
          outward(portal.through == Direction::Right || portal.through == Direction::Down ? 1 : -1),
          edge(door.*(outward > 0 ? through.high : through.low)) {}

    /// How far the outermost and the innermost side of a box lie beyond the edge.
    double frontOf(const Box& box) const { return (box.*(outward > 0 ? through.high : through.low) - edge) * outward; }
    double backOf(const Box& box) const { return frontOf(box) - through.sizeOf(box); }
    bool hidesAllOf(const Box& box) const { return backOf(box) >= -contactSlack; }
    /// How far a box reaches out of the room, which ends at the edge, or at the scene's side if the door adjoins that
    /// from outside.
    double overhangOf(const Box& box, Size scene) const {
        const double side = Box::of(Rect::at({}, scene)).*(outward > 0 ? through.high : through.low);
        const double outside = (edge - side) * outward;
        return frontOf(box) + (outside > 0 && outside <= through.sizeOf(door) ? outside : 0);
    }
    /// Whether a box is in the door, or in the strip beyond it.
    bool holds(const Box& box) const {
        return !box.empty() && through.linesUp(box, door) && frontOf(box) > contactSlack - through.sizeOf(door);
    }
    /// As much of a sideways move as takes a box no farther out of the doorway's breadth.
    double within(const Box& box, double distance) const {
        const double toLow = door.*sideways.low - box.*sideways.low;
        const double toHigh = door.*sideways.high - box.*sideways.high;
        return std::clamp(distance, std::min({toLow, toHigh, 0.0}), std::max({toLow, toHigh, 0.0}));
    }

    Box door;
    bool upright; ///< It is in a side wall.
    const Axis& through;
    const Axis& sideways;
    double outward; ///< 1 or -1.
    double edge;
};

} // namespace footlight
