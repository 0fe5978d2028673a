#pragma once

#include "engine/sim/runtime.h"

/// Coming into a scene by a portal.
namespace footlight {

/// Where a box is along a doorway.
struct PlaceInDoorway {
    bool upright = false;
    double offset = 0; ///< From the doorway's top or left end.
    double room = 0;   ///< The offset that it would have at the other end.

    static PlaceInDoorway of(const Portal& portal, const Box& box);
};

/// Puts a player just beyond a portal of its scene, at the place that it had in another if that is given.
/// A traveller then walks in.
void emerge(WorldState& world, Slot slot, Symbol portal, std::optional<PlaceInDoorway> place = {});

/// The traveller that is not yet in the room, if any. `walkIn` moves it, in place of the usual motion.
Slot whoWalksIn(const WorldState& world, Stage& stage);
void walkIn(Runtime& runtime, Stage& stage);

} // namespace footlight
