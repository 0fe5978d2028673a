#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// Remembers how a person plays, so that they can hand the run to the game's maker.
class RunRecord {
public:
    RunRecord() = default;
    RunRecord(const Game& game, const StartOptions& start);

    /// Plays the world's next tick, and remembers its input.
    void step(World& world, std::span<const InputEvent> input);
    /// The file's text, up to the world's tick. It fails if the run has grown too long to remember.
    Result<std::string> fileOf(const World& world) const;

private:
    Take take_;
    bool isTooLong_ = false;
};

/// For someone who did not make the game. The fault itself comes last, for whoever they tell.
Message apologyFor(const Diagnostic& fault);

} // namespace footlight
