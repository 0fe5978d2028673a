#pragma once

#include "editor/preview/run/recording.h"
#include "editor/ui/studio/studio.h"

namespace footlight {

/// Whether a state or a cue of the running game is this one of the document's.
bool isPart(const Game& game, const SourceRef& source, const JsonPlace& part);
JsonPlace partOf(const Game& game, const SourceRef& source);
/// Empty if the source has no file.
Place placeOf(const Game& game, const SourceRef& source);

struct PauseReason {
    Message why{};
    Place place{};
    PlayerId player{};
};

/// The first of these states that was entered in the last tick, or of these cues that was taken.
std::optional<PauseReason> findBreakpoint(const World& world, std::span<const JsonPlace> breakpoints);

/// An expression that pauses the game when it becomes true.
class Condition {
public:
    explicit Condition(std::string code) : code_(std::move(code)) {}

    const std::string& code() const { return code_; }
    /// It may name players that only some scenes have.
    Result<bool> holdsIn(const World& world) const;
    /// Whether it holds now, and did not when this was last called.
    bool becomesTrue(const World& world);

private:
    std::string code_;
    bool held_ = false;
    mutable SharedGame game_;
    mutable SceneId scene_;
    mutable Result<std::shared_ptr<const Expression>> compiled_;
};

struct StateEntry {
    int tick = 0;
    TickReport::StateEntered how{};
};

/// The last time that a state was entered, up to the world's tick. Of the players that are in it then, the preferred
/// one is meant, or else the first.
std::optional<StateEntry> findEntry(const Recording& recording, const World& world, const JsonPlace& state,
                                    PlayerId preferred, const Progress& progress);

} // namespace footlight
