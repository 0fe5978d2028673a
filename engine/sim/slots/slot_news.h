#pragma once

#include "engine/sim/world.h"

/// What a host asks about save slots. `World::saved` gives the slots themselves.
namespace footlight {

/// Whether some cue saves or loads.
bool usesSlots(const Game& game);
/// How many slots this run has refused and set aside.
std::size_t damagedSlotCount(const World& world);
/// The local time as the host last gave it.
const std::string& clockOf(const World& world);

} // namespace footlight
