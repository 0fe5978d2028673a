#pragma once

#include "editor/preview/run/snapshots.h"
#include "editor/preview/run/tracks.h"

namespace footlight {

class Progress;

/// One run of one version of a game: its input, and enough snapshots to reach any of its ticks at once.
class Recording {
public:
    static constexpr std::size_t usualBytes = std::size_t{64} << 20;

    /// Plays tick 0 alone.
    Recording(SharedGame game, Take take, std::size_t allowedBytes = usualBytes);

    const SharedGame& game() const { return game_; }
    /// It goes on past `end` if the game has ended early, or the rest is still to be played.
    const Take& take() const { return take_; }
    /// The last tick that has been played.
    int end() const { return end_; }
    const Tracks& tracks() const { return tracks_; }
    std::size_t memoryBytes() const { return bytesBesideSnapshots() + snapshots_.memoryBytes(); }
    /// To stay within it, snapshots are thinned and the oldest marks are forgotten. The input is always kept.
    void setAllowedBytes(std::size_t bytes);

    World at(int tick) const;
    /// The tick of the last snapshot at or before this one.
    int snapshotBefore(int tick) const { return snapshots_.tickBefore(std::clamp(tick, 0, end_)); }

    // `world` is this run's own, at any tick.
    void seek(World& world, int tick) const;
    /// Plays the next tick with the recorded input.
    void advance(World& world);
    /// Plays the next tick with new input, in place of all that followed.
    void record(World& world, std::span<const InputEvent> input);

    /// Takes on the input of a take that starts as this run does, and plays whatever is new in it.
    void conformTo(Take take, const Progress& progress);
    /// How many ticks that would play, at most.
    int ticksBehind(const Take& take) const { return take.ticks - std::min(end_, lastSharedTick(take_, take)); }
    /// For a version of the game that differs in its pixels alone.
    void repaint(SharedGame game);

    /// The last tick up to which two takes have the same input.
    static int lastSharedTick(const Take& a, const Take& b);

private:
    void note(const World& world);
    void cutAfter(const World& world);
    World start() const;
    std::size_t bytesBesideSnapshots() const;
    void keepWithinLimit();

    SharedGame game_;
    Take take_;
    int end_ = 0;
    std::size_t allowedBytes_;
    Snapshots snapshots_;
    Tracks tracks_;
};

} // namespace footlight
