#pragma once

#include "engine/cues/builtins.h"
#include "engine/sim/world.h"

namespace footlight {

/// An action that some steps are waiting in.
struct RunningStep {
    Owner owner;
    SourceRef source;               ///< Its JSON string.
    std::optional<Builtin> builtin; ///< Nothing for the call of a function.
};

/// Those of the game, and of every scene and player, with one for each branch and for each call on the way.
std::vector<RunningStep> runningSteps(const World& world);

} // namespace footlight
