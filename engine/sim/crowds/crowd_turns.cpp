#include "engine/sim/crowds/crowd_turns.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/player_notes.h"
#include "engine/sim/machines/machines.h"

namespace footlight {
namespace {

constexpr std::size_t smallestCrowd = 32;
constexpr std::size_t fewestLanes = 8;
constexpr int attemptsAtABlock = 3;
constexpr int blocksOfRest = 30;

/// Lanes do not look at the limit, so near it they stand aside.
bool hasPassesToSpare(const Runtime& runtime) {
    return runtime.passes < limits::loopPasses / 2;
}

} // namespace

bool CrowdTurns::takeAll(Runtime& runtime, Stage& stage) {
    WorldState& world = *runtime.world;
    const std::size_t count = stage.turnOrder.size();
    if (count < smallestCrowd || !world.quickCode)
        return false;
    if (!runtime.crowdTurns || runtime.crowdTurns->isObserved_ != world.observed) {
        runtime.crowdTurns = std::make_unique<CrowdTurns>();
        runtime.crowdTurns->isObserved_ = world.observed;
    }
    CrowdTurns& turns = *runtime.crowdTurns;
    if (!std::exchange(turns.knowsPlayers_, true)) {
        for (PlayerNote& note : world.notes)
            note.plan = Plans::unknown;
    }
    for (std::size_t next = 0; next < count;) {
        const std::size_t end = std::min(count, next + blockSize);
        for (int attempt = 0; next < end && attempt < attemptsAtABlock && hasPassesToSpare(runtime); ++attempt)
            next += turns.take({runtime, stage, next, end - next});
        if (next < end)
            takeTurns(runtime, stage, std::exchange(next, end), end);
    }
    return true;
}

std::size_t CrowdTurns::take(TurnBlock block) {
    sortIntoGroups(block);
    workOut(block);
    block.runtime.hasReachedOut = false;
    for (std::size_t position = 0; position < block.size;) {
        const std::size_t leftover = block.nextLeftover(position);
        if (leftover > position && !batches_.empty()) {
            const auto isStillRight = [&](Batch* batch) { return batch->isStillRight(block, leftover); };
            if (position > 0 && !(hasPassesToSpare(block.runtime) && std::ranges::all_of(batches_, isStillRight)))
                return position;
            for (Batch* batch : batches_)
                batch->store(block, leftover);
        }
        position = block.size;
        for (const Batch* batch : batches_)
            position = std::min(position, batch->nextPosition(leftover + 1));
        if (leftover < block.size)
            takeLeftovers(block, leftover, position);
    }
    return block.size;
}

void CrowdTurns::takeLeftovers(const TurnBlock& block, std::size_t first, std::size_t end) {
    WorldState& world = *block.runtime.world;
    takeTurns(block.runtime, block.stage, block.first + first, block.first + end);
    // Their machines are in the processor's cache now, and will not be in the next tick.
    for (std::size_t position = first; position < end; position = block.nextLeftover(position + 1))
        notePlan(world, block.stage.turnOrder[block.first + position]);
}

void CrowdTurns::notePlan(WorldState& world, Slot slot) {
    PlayerNote& note = world.notes[slot];
    if (note.plan != Plans::unknown)
        return;
    if (std::cmp_less(world.populations[world.cast.identities[slot].kind.index()], fewestLanes)) {
        note.plan = Plans::none;
        return;
    }
    note.plan = plans_.of(world, slot);
    groupOfPlan_.resize(plans_.size());
}

void CrowdTurns::sortIntoGroups(TurnBlock& block) {
    for (const std::unique_ptr<Group>& group : groups_)
        group->clear();
    WorldState& world = *block.runtime.world;
    const Slot* const players = block.stage.turnOrder.data() + block.first;
    const PlayerNote* const notes = world.notes.data();
    const PropertyRow* const rows = world.cast.properties.data();
    const int turn = block.stage.clock;
    Group* const* groupOfPlan = groupOfPlan_.data();
    for (std::size_t position = 0, size = block.size; position < size; ++position) {
        const Slot slot = players[position];
        const PlayerNote note = notes[slot];
        if (!note.needsTurn(turn))
            continue;
        Group* const group = groupOfPlan[note.plan];
        if (!group || note.has(Trait::Unsettled)) [[unlikely]] {
            sortStranger(block, slot, position);
            groupOfPlan = groupOfPlan_.data();
            continue;
        }
        __builtin_prefetch(rows + slot);
        (note.dueTurn <= turn ? group->due : group->steady).add(slot, position);
    }
}

[[gnu::noinline]] void CrowdTurns::sortStranger(TurnBlock& block, Slot slot, std::size_t position) {
    WorldState& world = *block.runtime.world;
    const PlayerNote& note = world.notes[slot];
    if (note.has(Trait::Unsettled))
        settleNote(world, slot);
    notePlan(world, slot);
    if (!note.needsTurn(block.stage.clock))
        return;
    if (Group* group = note.plan == Plans::none ? nullptr : groupOf(note.plan))
        (note.dueTurn <= block.stage.clock ? group->due : group->steady).add(slot, position);
    else
        block.leave(position);
    __builtin_prefetch(world.cast.minds[slot].machines.data());
}

CrowdTurns::Group* CrowdTurns::groupOf(Plans::Index plan) {
    if (groupOfPlan_[plan])
        return groupOfPlan_[plan];
    if (groups_.size() < mostGroups)
        groups_.push_back(std::make_unique<Group>());
    const auto vacant = std::ranges::find_if(groups_.rbegin(), groups_.rend(), &Group::isEmpty);
    if (vacant == groups_.rend())
        return nullptr;
    groupOfPlan_[std::exchange((*vacant)->plan, plan)] = nullptr;
    return groupOfPlan_[plan] = vacant->get();
}

void CrowdTurns::workOut(TurnBlock& block) {
    auto groups = groups_ | std::views::filter(std::not_fn(&Group::isEmpty));
    // Whoever has no lane must be known first, since lanes may read those.
    for (const std::unique_ptr<Group>& group : groups) {
        Plan& plan = plans_[group->plan];
        Batch& steady = group->steady;
        Batch& due = group->due;
        if (!plan.isTranslated && steady.size() + due.size() >= fewestLanes) {
            plans_.translate(*block.runtime.world, plan);
            groupOfPlan_.resize(plans_.size());
        }
        const bool rests = plan.restingBlocks > 0;
        plan.restingBlocks -= rests ? 1 : 0;
        if (rests || !plan.steady)
            steady.leaveAll(block);
        if (rests || !plan.eventful)
            due.leaveAll(block);
    }
    batches_.clear();
    for (const std::unique_ptr<Group>& group : groups)
        workOut(block, *group);
}

void CrowdTurns::workOut(TurnBlock& block, Group& group) {
    Plan& plan = plans_[group.plan];
    Batch& steady = group.steady;
    Batch& due = group.due;
    const auto workOut = [&](Batch& batch, const std::optional<LaneProgram>& program, Batch* retried) -> std::size_t {
        if (batch.size() == 0)
            return 0;
        batches_.push_back(&batch);
        return batch.workOut(block, *program, retried);
    };
    std::size_t givenUp = workOut(steady, plan.steady, plan.eventful ? &group.retried : nullptr);
    if (plan.eventful)
        givenUp = workOut(group.retried, plan.eventful, nullptr) + workOut(due, plan.eventful, nullptr);
    if (givenUp >= fewestLanes && 2 * givenUp > steady.size() + due.size())
        plan.restingBlocks = blocksOfRest;
}

} // namespace footlight
