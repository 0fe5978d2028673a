#pragma once

#include "engine/audio/mixer.h"
#include "engine/draw/frame.h"
#include "engine/sim/world.h"
#include "player/headless/input_queue.h"
#include "player/headless/run_record.h"
#include "player/headless/tick_clock.h"

namespace footlight {

/// A game as the web page drives it. The page brings the time, the input, and somewhere to put pixels and samples.
class WebPlayer {
public:
    /// What `advance` has done, as bits.
    enum Outcome : std::uint8_t { Drew = 1, SavedChanged = 2, Ended = 4, FoundDamagedSlot = 8 };

    explicit WebPlayer(SharedGame game) : game_(std::move(game)), clock_(game_->tickRate) {}

    const Game& game() const { return *game_; }
    InputQueue& input() { return input_; }
    // These need a `start`.
    const World& world() const { return *world_; }
    const Frame& frame() const { return frame_; }
    Result<std::string> runFile() const { return record_.fileOf(*world_); }

    /// Plays from the beginning, with what the browser has stored and what the last run could not store.
    void start(StartOptions options, const Json& stored = {});
    /// What to put in the place of `stored`, which another tab may have written.
    Json updatedStore(const Json& stored) const;
    /// Call it once that has been stored.
    void noteStored() { lastStored_ = world_->saved(); }
    /// Plays the ticks that are due at this time, in seconds.
    int advance(double now);
    /// No ticks fall due for the time until the next `advance`.
    void pause();
    /// Tells this run, and each later one, that it is played by touch, if the game has a cue for that.
    void noteTouchScreen();

    /// While the browser blocks sound, effects are dropped. Music then joins in at the place that the game has reached.
    void setAudible(bool audible);
    /// Left and right samples in turn, which last until the next call.
    std::span<const float> mix(std::size_t frames);

    /// The lines of `--trace` for a take, from a run of its own.
    Result<std::string> trace(std::string_view takeJson) const;

private:
    int followTick();

    SharedGame game_;
    std::optional<World> world_;
    RunRecord record_;
    Json lastStored_;
    TickClock clock_;
    InputQueue input_;
    Frame frame_;
    std::size_t damagedSlots_ = 0;
    int untold_ = 0; ///< The outcome of tick 0, for the first `advance`.
    bool byTouch_ = false;
    bool toldOfTouch_ = false;
    std::optional<Mixer> mixer_;
    std::vector<float> samples_;
};

} // namespace footlight
