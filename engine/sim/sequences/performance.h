#pragma once

#include "engine/cues/sequence.h"
#include "engine/sim/runtime.h"

namespace footlight {

/// One sequence of one director or player. It has no state of its own: that is in the owner's variables.
class Performance {
public:
    enum class Mode : std::uint8_t {
        Resting,
        Ended, ///< In this tick, whose frame is still to show its end.
        Once,
        Looping,
        Awaited,   ///< The steps that perform it have had a turn since it last went on.
        Unawaited, ///< They have not, so it stops unless they do.
    };

    Performance(Runtime& runtime, const Actor& owner, const Sequence& sequence)
        : runtime_(runtime), world_(*runtime.world), owner_(owner), sequence_(sequence) {}

    const Sequence& sequence() const { return sequence_; }
    bool isUnderWay() const { return mode() >= Mode::Once; }

    void start(bool loops);
    /// Steps that perform it call this in each turn, so that it stops when their state is left.
    void await();
    /// Goes on by a tick.
    void advance();
    /// To its end, with its messages but without its sounds.
    void skip();
    /// Where it is.
    void stop();
    /// Ends a tick with its texts, and with the camera, which overrules any following. No other code may be running.
    void finishFrame();
    /// For a staged world: all that it would show at a tick, in silence.
    void pose(int tick);

private:
    enum class Sounds : std::uint8_t { Played, Left };

    double& cell(Sequence::Cell which) const;
    Mode mode() const;
    void setMode(Mode mode) const { cell(Sequence::Cell::Mode) = static_cast<int>(mode); }
    int tick() const;

    /// Does all that lies after `from`, up to and with `to`.
    void pass(int from, int to, Sounds sounds);
    void glide(const Sequence::Track& track, Vec2 value);
    void happen(const Sequence::Event& event, Sounds sounds);
    void set(Slot slot, Property property, const Value& value);
    void endWalk(Slot slot);
    void speak();
    void hush();
    const std::string* textOf(const Sequence::Event& event);
    /// None if it has gone.
    PlayerId playerOf(const Sequence::Track& track) const;

    Runtime& runtime_;
    WorldState& world_;
    Actor owner_;
    const Sequence& sequence_;
};

} // namespace footlight
