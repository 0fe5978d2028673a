#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Works out which portals' conditions are false.
void lockPortals(Runtime& runtime, Stage& stage);
/// Takes players into and out of portals after they have moved, and queues the cues of those that are through.
void passPortals(Runtime& runtime, Stage& stage);

inline bool isTraveller(const WorldState& world, Slot slot) {
    return world.kindOf(slot).hasLabel(world.code->traveller);
}
/// The one that the player is in; null if there is none.
const Portal* portalOf(const WorldState& world, const Stage& stage, Slot slot);
bool liesBeyondItsPortal(const WorldState& world, const Stage& stage, Slot slot, const Box& box);

/// Whether `moveWithinDoorway` may hold the player back.
inline bool mindsDoorways(const WorldState& world, const Stage& stage, Slot slot) {
    return !stage.lockedPortals.empty() && isTraveller(world, slot);
}
/// As much of a move as keeps a traveller from turning aside while it is partly out of the scene.
double moveWithinDoorway(const WorldState& world, const Stage& stage, Slot slot, const Axis& axis, double distance);

} // namespace footlight
