#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Works out which portals' conditions are false.
void lockPortals(Runtime& runtime, Stage& stage);
/// Takes players into and out of portals after they have moved, and queues the cues of those that are through.
void passPortals(Runtime& runtime, Stage& stage);
/// Puts a player just beyond a portal of its scene.
void emerge(WorldState& world, Slot slot, Symbol portal);

} // namespace footlight
