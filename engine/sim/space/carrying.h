#pragma once

#include "engine/sim/space/body.h"

/// How solids that move take blocked players along.
namespace footlight {

/// What is left of a box that has been pressed flat.
inline constexpr double flattest = 1.0 / 16;

struct Handling {
    Slot floor = noSlot;   ///< The solid that it stands on, unless more of it stands on something else.
    Slot presser = noSlot; ///< A solid that pushed it farther than it could go.
    const Axis* pressedAlong = nullptr;
    bool flattened = false;
};

/// Pushes the loose solids that an assignment has moved this one against. `before` is its last box, from its origin.
void makeWayForJump(Body& body, const Box& before, Vec2 jump);

/// Lets the solids that have moved in this tick carry and push it. Where it cannot give way, its shape does.
Handling followSolids(Body& body);

} // namespace footlight
