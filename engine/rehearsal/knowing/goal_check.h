#pragma once

#include "engine/rehearsal/goal.h"
#include "engine/rehearsal/knowing/nearness.h"

namespace footlight {

/// A goal, made ready to be asked of many worlds on many threads. It has milestones, which are met in order.
class GoalCheck {
public:
    /// Fails if no scene can read one of its conditions.
    static Result<GoalCheck> of(const Game& game, const Goal& goal);

    /// 0 if there is no goal.
    int milestones() const;
    /// How many are met now, if `met` were before this tick. The world must be observed.
    int advance(const World& world, std::span<const Slot> steered, int met) const;
    /// Adds how near the next milestone is, where that can be told.
    void measure(const World& world, std::span<const Slot> steered, int met, std::vector<Gap>& gaps) const;

private:
    using SharedExpression = std::shared_ptr<const Expression>;
    /// A condition as one scene reads it.
    struct Reading {
        SharedExpression condition;                ///< Null if the scene lacks something that it names.
        std::vector<SharedExpression> differences; ///< Of the numbers that it compares.
    };

    bool holds(const World& world, std::span<const Slot> steered, int milestone) const;

    Goal goal_;
    std::vector<std::vector<Reading>> readings_; ///< By milestone, then by scene.
};

} // namespace footlight
