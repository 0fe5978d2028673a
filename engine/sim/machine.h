#pragma once

#include "engine/cues/chart.h"

#include <climits>
#include <utility>

namespace footlight {

/// What `arg`, `other` and the normal are for the code that an event runs.
struct Payload {
    Value arg{};
    double other = nullScalar;
    Vec2 normal{};
};

/// A state's `steps`, while they wait.
struct Steps {
    enum class Waiting : std::uint8_t { Turn, Walk, Dialogue };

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
};

inline constexpr int never = INT_MAX;

struct ActiveState {
    StateIndex index = 0;
    int turns = 0;
    int dueTurn = never;        ///< No timer or step of it is due sooner.
    std::uint32_t entrance = 0; ///< Tells this stay in the state from any other.
};

/// One running copy of a chart.
struct Machine {
    const Chart* chart = nullptr;
    std::vector<ActiveState> active{}; ///< In document order. Empty before it starts and after it ends.
    std::vector<int> timers{};         ///< The turn in which each is due.
    std::vector<Steps> steps{};
    std::vector<std::vector<StateIndex>> histories{};
    std::uint32_t entrances = 0;

    const ActiveState* find(StateIndex index) const {
        for (const ActiveState& state : active) {
            if (state.index == index)
                return &state;
        }
        return nullptr;
    }
    ActiveState* find(StateIndex index) { return const_cast<ActiveState*>(std::as_const(*this).find(index)); }
};

} // namespace footlight
