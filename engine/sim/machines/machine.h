#pragma once

#include "engine/cues/chart.h"

#include <climits>

namespace footlight {

/// What `arg`, `other` and the normal are for the code that an event runs.
struct Payload {
    Value arg{};
    double other = nullScalar;
    Vec2 normal{};
};

/// Whom a function runs as.
struct CallOwner {
    /// Machine is whoever owns the machine that made the first call.
    enum class Kind : std::uint8_t { Machine, Game, Director, Player };

    Kind kind = Kind::Machine;
    int stage = 0; ///< A director's `Stage::id`.
    double player = nullScalar;

    friend bool operator==(const CallOwner&, const CallOwner&) = default;
};

/// A call of a function that has not returned yet.
struct CallFrame {
    FunctionId function{};
    std::uint32_t returnTo = 0; ///< The instruction after the call.
    FrameSize base{};           ///< Where its locals begin.
    CallOwner owner{};
};

/// A state's `steps`, or one branch of a `together` among them, while they wait.
struct Steps {
    enum class Waiting : std::uint8_t { Turn, Walk, Dialogue, Branches };

    StateIndex state = 0;
    std::uint32_t next = 0; ///< The instruction after the one that waits.
    Cells frame{};
    Payload payload{};

    Waiting waiting = Waiting::Turn;
    int dueTurn = 0;
    int dialogue = 0;
    double walker = nullScalar;
    double speed = 0;
    std::vector<Vec2> route{}; ///< The last point is the next.

    std::vector<CallFrame> calls{}; ///< From the outermost. Their locals follow each other in `frame`.
    /// Those that have not ended. Outside its own calls a branch uses the locals of the code around it.
    std::vector<Steps> branches{};
};

inline constexpr int never = INT_MAX;

/// A length of time, rounded up to at least one turn.
inline int wholeTurns(double ticks) {
    return ticks > 1 ? -toPixel(-ticks) : 1;
}

struct ActiveState {
    StateIndex index = 0;
    int enteredAt = 0;          ///< The machine's turn then.
    std::uint32_t entrance = 0; ///< Tells this stay in the state from any other.
};

/// What a machine does in every turn, in the states that it is in.
struct Duties {
    Routine firstUpdate{};
    StateIndex firstUpdated = 0;
    bool hasMoreUpdates = false;
    bool hasEventlessCues = false;

    bool areAny() const { return firstUpdate || hasEventlessCues; }
    /// For each active state, in document order.
    void add(const Chart& chart, StateIndex index) {
        const State& state = chart[index];
        hasEventlessCues |= !state.eventless.empty();
        if (firstUpdate) {
            hasMoreUpdates |= static_cast<bool>(state.update);
        } else {
            firstUpdate = state.update;
            firstUpdated = index;
        }
    }
};

/// One running copy of a chart. It counts its turns by its scene's clock, or the game's, so that a turn in which it has
/// nothing to do costs nothing.
struct Machine {
    int origin = 0;      ///< The clock's reading at its turn 0.
    int dueTurn = never; ///< No timer or step is due sooner.
    Duties duties{};

    ChartId chart{};
    std::vector<ActiveState> active{}; ///< In document order. Empty before it starts and after it ends.
    std::vector<int> timers{};         ///< The turn in which each is due.
    std::vector<Steps> steps{};
    std::vector<std::vector<StateIndex>> histories{};
    std::uint32_t entrances = 0;

    int turnAt(int clock) const { return clock - origin; }
    int dueOnClock() const { return static_cast<int>(std::clamp<long long>(0LL + dueTurn + origin, 0, never)); }

    /// The turn in which a wait that begins now ends. It notes that something is due then.
    int book(int clock, int wait) {
        const auto turn = static_cast<int>(std::min<long long>(0LL + turnAt(clock) + wait, never));
        dueTurn = std::min(dueTurn, turn);
        return turn;
    }

    const ActiveState* find(StateIndex index) const {
        for (const ActiveState& state : active) {
            if (state.index == index)
                return &state;
        }
        return nullptr;
    }
};

} // namespace footlight
