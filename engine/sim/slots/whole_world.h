#pragma once

#include "engine/sim/slots/minds.h"

/// A running game as JSON that names things, so that another version of the game can read it.
namespace footlight {

/// Only at the end of a tick.
Json writeWholeWorld(const WorldState& world);

/// A world that has been put together, and in which no code has run yet.
struct LoadedWorld {
    std::unique_ptr<WorldState> state;
    std::vector<CatchUp> catchUps{};
    std::vector<Slot> newPlayers{};
};

/// What stays outside slots is taken from `current`. It throws `DamagedSlot`, or a fault if one of the game's own files
/// is damaged.
LoadedWorld readWholeWorld(const WorldState& current, const Json& json);
/// Makes it the running world, starts what is new in it, and tells its machines.
void takeOver(Runtime& runtime, LoadedWorld loaded);

} // namespace footlight
