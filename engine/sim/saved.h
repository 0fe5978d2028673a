#pragma once

#include "engine/sim/runtime.h"

/// The game's variables that last between runs. Storing them is the host's job.
namespace footlight {

/// Takes what fits from an earlier run, which may have been of another version of the game.
void restoreSaved(WorldState& world, const Json& saved);
void resetSaved(WorldState& world);
/// Says whether any has changed since the last time.
bool noteSavedChanges(Runtime& runtime);

} // namespace footlight
