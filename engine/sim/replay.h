#pragma once

#include "engine/sim/world.h"

namespace footlight {

StartOptions startOf(const Game& game, const Take& take);

/// Plays the world's next tick with the input of that tick. `input` is sorted by tick.
void stepWith(World& world, std::span<const TimedInput> input);

/// Evaluates code as the current scene's director would.
Result<Json> evaluate(const World& world, std::string_view code);

struct TakeFailure {
    int tick = 0;
    Diagnostic diagnostic{}; ///< Says what was expected and what was found, or is the game's fault.
};

/// Plays a take to its end, and gives the expectations that did not hold.
std::vector<TakeFailure> checkTake(const SharedGame& game, const Take& take);

} // namespace footlight
