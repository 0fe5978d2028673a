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
        for (; next < end; ++next)
            takeTurnIfNeeded(runtime, stage, stage.turnOrder[next]);
    }
    return true;
}

std::size_t CrowdTurns::take(TurnBlock block) {
    sortIntoGroups(block);
    workOut(block);
    for (std::size_t position = 0; position < block.size;) {
        const std::size_t leftover = block.nextLeftover(position);
        if (leftover > position && !batches_.empty()) {
            const auto isStillRight = [&](Batch* batch) { return batch->isStillRight(block, leftover); };
            if (position > 0 && !(hasPassesToSpare(block.runtime) && std::ranges::all_of(batches_, isStillRight)))
                return position;
            for (Batch* batch : batches_)
                batch->store(block, leftover);
        }
        if (leftover < block.size)
            takeLeftover(block, leftover);
        position = leftover + 1;
    }
    return block.size;
}

void CrowdTurns::takeLeftover(const TurnBlock& block, std::size_t position) {
    WorldState& world = *block.runtime.world;
    const std::vector<Slot>& players = block.stage.turnOrder;
    if (const std::size_t next = block.nextLeftover(position + 1); next < block.size)
        __builtin_prefetch(world.cast.minds[players[block.first + next]].machines.data());
    const Slot slot = players[block.first + position];
    takeTurnIfNeeded(block.runtime, block.stage, slot);
    // Its machines are in the processor's cache now, and will not be in the next tick.
    notePlan(world, slot);
}

void CrowdTurns::notePlan(WorldState& world, Slot slot) {
    if (PlayerNote& note = world.notes[slot]; note.plan == Plans::unknown) {
        note.plan = plans_.of(world, slot);
        groupOfPlan_.resize(plans_.size());
    }
}

void CrowdTurns::sortIntoGroups(TurnBlock& block) {
    for (const std::unique_ptr<Group>& group : std::span(groups_).first(std::exchange(groupsInUse_, 0)))
        groupOfPlan_[group->plan] = nullptr;
    WorldState& world = *block.runtime.world;
    const Slot* const players = block.stage.turnOrder.data() + block.first;
    const PlayerNote* const notes = world.notes.data();
    const PropertyRow* const rows = world.cast.properties.data();
    const int turn = block.stage.clock;
    Group* const* groupOfPlan = groupOfPlan_.data();
    for (std::size_t position = 0, size = block.size; position < size; ++position) {
        const Slot slot = players[position];
        const PlayerNote& note = notes[slot];
        if (!note.needsTurn(turn))
            continue;
        __builtin_prefetch(rows + slot);
        Group* group = groupOfPlan[note.plan];
        if (!group || note.has(Trait::Unsettled)) [[unlikely]] {
            group = findGroup(world, slot);
            groupOfPlan = groupOfPlan_.data();
            if (!note.needsTurn(turn))
                continue;
            if (!group) {
                block.leave(position);
                continue;
            }
        }
        group->byIsDue[note.dueTurn <= turn ? 1 : 0].add(slot, position);
    }
}

CrowdTurns::Group* CrowdTurns::findGroup(WorldState& world, Slot slot) {
    PlayerNote& note = world.notes[slot];
    if (note.has(Trait::Unsettled))
        settleNote(world, slot);
    notePlan(world, slot);
    Group*& group = groupOfPlan_[note.plan];
    if (group || note.plan == Plans::none || groupsInUse_ == mostGroups)
        return group;
    if (groupsInUse_ == groups_.size())
        groups_.push_back(std::make_unique<Group>());
    group = groups_[groupsInUse_++].get();
    group->plan = note.plan;
    for (Batch* batch : {&group->byIsDue.front(), &group->byIsDue.back(), &group->retried})
        batch->clear();
    return group;
}

void CrowdTurns::workOut(TurnBlock& block) {
    const std::span groups = std::span(groups_).first(groupsInUse_);
    // Whoever has no lane must be known first, since lanes may read those.
    for (const std::unique_ptr<Group>& group : groups) {
        Plan& plan = plans_[group->plan];
        auto& [steady, due] = group->byIsDue;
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
    auto& [steady, due] = group.byIsDue;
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
