#pragma once

#include "engine/sim/space/carrying.h"

/// Keeps a blocked player out of obstacles when its box changes, when it is put in one, and when one comes upon it.
namespace footlight {

enum class Fit : std::uint8_t {
    Free,
    Squeezed, ///< The body's shape is the part of its box that there is room for.
    Crushed,  ///< It was pressed flat, and what pressed it is still there. It can crawl out along the crack.
    Buried    ///< It was put deep in an obstacle.
};

/// What has become of a blocked player since its last motion.
struct BoxChange {
    BoxChange(const WorldState& world, Slot slot, Vec2 position);

    /// The shape with which solids find it. It keeps the box that it had until there is known to be room for the new.
    const Box& startingShape() const { return reshaped ? before : shape; }

    Box shape;
    Box before;           ///< Its last box, from its present origin.
    Vec2 jump;            ///< By assignment.
    bool jumped = false;  ///< By more than it takes to make up for a change of shape, as after a flip.
    bool arrived = false; ///< It is new here, and has no side of anything to stay on.
    bool reshaped = false;
};

/// Gives the body its true shape in the nearest place on its own side, or else as much of that as fits.
/// It queues `squeezed` when that begins.
Fit fit(Body& body, const BoxChange& change, const Handling& handling);

} // namespace footlight
