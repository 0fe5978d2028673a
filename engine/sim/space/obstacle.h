#pragma once

#include "engine/cues/tiles/tile_set.h"
#include "engine/sim/space/axis.h"

namespace footlight {

/// A wall, a locked portal, a solid player, or a part of one of its tiles.
struct Obstacle {
    Box box;
    Slot solid = noSlot;
    bool topOnly = false;
    Wedge wedge = Wedge::None; ///< slopes.h makes plain boxes of those that have one.
    const Tile* tile = nullptr;

    bool stops(const Axis& axis, bool forwards) const { return !topOnly || (axis.isUpright() && forwards); }
    bool isRamp() const { return wedge == Wedge::BottomLeft || wedge == Wedge::BottomRight; }
    bool isOverhang() const { return wedge == Wedge::TopLeft || wedge == Wedge::TopRight; }
    /// The y of a wedge's sloping side at some x, or else at its nearer end.
    double slopeAt(double x) const {
        const double fall = (std::clamp(x, box.left, box.right) - box.left) * box.height() / box.width();
        return wedge == Wedge::BottomLeft || wedge == Wedge::TopRight ? box.top + fall : box.bottom - fall;
    }
    double topAt(double x) const { return isRamp() ? slopeAt(x) : box.top; }
    /// Its box, cut down to the height that it has between another's sides.
    Box reachingInto(const Box& other) const {
        Box result = box;
        if (isRamp())
            result.top = std::min(slopeAt(other.left), slopeAt(other.right));
        else if (isOverhang())
            result.bottom = std::max(slopeAt(other.left), slopeAt(other.right));
        return result;
    }
};

/// Calls `visit` with boxes that together cover an obstacle. For a wedge they are like a flight of steps.
void forEachStep(const Obstacle& obstacle, auto&& visit) {
    constexpr int steps = 8;
    const Box& box = obstacle.box;
    if (obstacle.wedge == Wedge::None) {
        visit(box);
        return;
    }
    const bool fillsLeft = obstacle.wedge == Wedge::BottomLeft || obstacle.wedge == Wedge::TopLeft;
    for (int step = 0; step < steps; ++step) {
        const Box strip{box.left + box.width() * step / steps, 0, box.left + box.width() * (step + 1) / steps, 0};
        const Box reach = obstacle.reachingInto(strip);
        visit(Box{fillsLeft ? box.left : strip.left, reach.top, fillsLeft ? strip.right : box.right, reach.bottom});
    }
}

} // namespace footlight
