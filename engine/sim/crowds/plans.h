#pragma once

#include "engine/sim/crowds/lane_program.h"
#include "engine/sim/state.h"

namespace footlight {

/// What the turns are like of all players of one kind whose machines are in the same states.
struct Plan {
    KindId kind;
    std::vector<std::vector<StateIndex>> active{}; ///< For each machine.

    bool isTranslated = false;
    std::optional<LaneProgram> steady{};   ///< For a turn in which no cue is taken and nothing is due.
    std::optional<LaneProgram> eventful{}; ///< For one that may hop.
    int restingBlocks = 0;                 ///< Most lanes were given up of late, so it is not tried for a while.
};

class Plans {
public:
    using Index = std::uint16_t;
    /// As `PlayerNote::plan` has them.
    static constexpr Index unknown = 0;
    static constexpr Index none = 1;

    Index of(const WorldState& world, Slot slot);
    Plan& operator[](Index index) { return plans_[index]; }
    std::size_t size() const { return plans_.size(); }
    void translate(const WorldState& world, Plan& plan);

private:
    struct Known {
        StateIndex sum = 0; ///< Of the active states. It tells most plans apart at a glance.
        Index index = none;
        const Plan* plan = nullptr;
    };

    Index add(Plan plan);
    Index after(const Plan& plan, StateIndex leaf);

    std::deque<Plan> plans_ = std::deque<Plan>(none + 1);
    std::vector<std::vector<Known>> byKind_;
};

} // namespace footlight
