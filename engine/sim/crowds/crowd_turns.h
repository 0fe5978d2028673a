#pragma once

#include "engine/sim/crowds/batch.h"
#include "engine/sim/crowds/plans.h"

namespace footlight {

/// Takes the turns of a scene with many players, a block at a time.
///
/// The turns of those that are alike are worked out together, ahead of time, and then take effect in turn order. The
/// interpreter takes the leftover ones in their places. Since those may do anything, what the lanes after them have
/// read is compared with the world again, and worked out anew if it differs. So the result is the interpreter's own.
class CrowdTurns {
public:
    /// Says whether it has. Otherwise the scene is too small.
    static bool takeAll(Runtime& runtime, Stage& stage);

    /// Their notes come from another world, so their plans are not these.
    void forgetPlayers() { knowsPlayers_ = false; }

private:
    static constexpr std::size_t mostGroups = 24;

    /// The players of a block that have one plan.
    struct Group {
        Plans::Index plan = Plans::none;
        Batch steady;
        Batch due;
        Batch retried;

        bool isEmpty() const { return steady.size() + due.size() == 0; }
        void clear() {
            steady.clear();
            due.clear();
            retried.clear();
        }
    };

    /// Gives how many of its turns have been taken.
    std::size_t take(TurnBlock block);
    /// No lane lies between the two positions.
    void takeLeftovers(const TurnBlock& block, std::size_t first, std::size_t end);
    void notePlan(WorldState& world, Slot slot);
    void sortIntoGroups(TurnBlock& block);
    /// For a player whose note names no group.
    void sortStranger(TurnBlock& block, Slot slot, std::size_t position);
    /// Null if all are taken.
    Group* groupOf(Plans::Index plan);
    void workOut(TurnBlock& block);
    void workOut(TurnBlock& block, Group& group);

    Plans plans_;
    bool knowsPlayers_ = false;
    bool isObserved_ = false;
    std::vector<Group*> groupOfPlan_ = std::vector<Group*>(plans_.size());
    std::vector<std::unique_ptr<Group>> groups_; ///< Each keeps its plan, and so its constants, while there are enough.
    std::vector<Batch*> batches_;                ///< Those of the block that have lanes.
};

} // namespace footlight
