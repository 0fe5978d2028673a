#include "engine/sim/crowds/batch.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/code/arithmetic.h"
#include "engine/sim/code/plain_instructions.h"

#include <bit>

namespace footlight {
namespace {

using arithmetic::isSame;
using Source = Reading::Source;

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

double resultOf(const TurnBlock& block, Instruction in) {
    Runtime& runtime = block.runtime;
    runtime.become({Owner::Kind::Director, &block.stage});
    double result = unknown;
    double*& locals = runtime.numbers[static_cast<std::size_t>(Bank::Local)];
    double* const usual = std::exchange(locals, &result);
    in.a = {Bank::Local, 0};
    try {
        perform(runtime, in);
    } catch (const Fault&) {
        result = unknown; // It is the interpreter's to report, if a player really comes to it.
    }
    locals = usual;
    return result;
}

double readOfPlayer(const WorldState& world, const Reading& reading, double player) {
    const Cast& cast = world.cast;
    const PlayerId id = toPlayer(std::isfinite(player) ? std::min(player, 0x1p53) : nullScalar);
    if (reading.source <= Source::IsHeld)
        return (reading.source == Source::Exists ? cast.exists(id) : cast.holds(id)) ? 1 : 0;
    if (!cast.holds(id))
        return unknown;
    if (reading.source == Source::Property)
        return cast.properties[id.slot].cells[reading.index];
    if (reading.source == Source::Edge)
        return edgeOf(shapeOf(world, id.slot), static_cast<Property>(reading.index));
    const Variable* variable = world.kindOf(id.slot).variable(Symbol::at(reading.index));
    return variable && variable->type == reading.type ? cast.minds[id.slot].variables.numbers[variable->cell] : unknown;
}

/// The readings that need more than one look.
double readSlowly(const TurnBlock& block, const Reading& reading, Slot slot, double argument) {
    const WorldState& world = *block.runtime.world;
    const Program& program = world.code->program;
    switch (reading.source) {
    case Source::GameVariable: return world.mind.variables.numbers[reading.index];
    case Source::Instruction: return resultOf(block, program.instructions[reading.index]);
    case Source::Self: return toScalar(world.cast.idOf(slot));
    case Source::Plays: {
        const Animation* playing = animationOf(world, world.cast.properties[slot]);
        const Value& name = program.constants.objects[static_cast<std::size_t>(argument)];
        return playing && playing->name == name.text() ? 1 : 0;
    }
    default: return readOfPlayer(world, reading, argument);
    }
}

} // namespace

std::size_t TurnBlock::nextLeftover(std::size_t position) const {
    for (; position < size; position += 64 - position % 64) {
        if (const std::uint64_t bits = leftovers[position / 64] >> position % 64)
            return position + static_cast<std::size_t>(std::countr_zero(bits));
    }
    return size;
}

bool TurnBlock::hasLaneFor(Slot slot) const {
    const WorldState& world = *runtime.world;
    const auto serialOf = [&](Slot player) { return world.cast.identities[player].serial; };
    const std::span<const Slot> players = std::span(stage.turnOrder).subspan(first, size);
    const std::uint64_t serial = serialOf(slot);
    if (serial < serialOf(players.front()) || serial > serialOf(players.back()) ||
        !world.notes[slot].needsTurn(stage.clock))
        return false;
    return !isLeft(static_cast<std::size_t>(std::ranges::lower_bound(players, serial, {}, serialOf) - players.begin()));
}

auto Batch::withReader(const TurnBlock& block, const LaneRead& read, auto&& use) const {
    const Cast& cast = block.runtime.world->cast;
    const Slot* const slots = slots_.data();
    const Mind* const minds = cast.minds.data();
    const std::uint32_t index = read.reading.index;
    const auto machineOf = [&](std::size_t lane) -> const Machine& {
        return minds[slots[lane]].machines[read.reading.machine];
    };
    switch (read.reading.source) {
    case Source::OwnProperty:
        return use([=, rows = cast.properties.data()](std::size_t lane) { return rows[slots[lane]].cells[index]; });
    case Source::OwnVariable: return use([=](std::size_t lane) { return minds[slots[lane]].variables.numbers[index]; });
    case Source::OwnEdge: {
        constexpr std::array edges{&Box::left, &Box::right, &Box::top, &Box::bottom};
        const auto edge = edges[index - static_cast<std::uint32_t>(Property::Left)];
        return use([edge, shapes = shapes_.data()](std::size_t lane) { return shapes[lane].*edge; });
    }
    case Source::StateTicks:
        return use([&](std::size_t lane) -> double {
            return machineOf(lane).turnAt(block.stage.clock) - machineOf(lane).active[index].enteredAt;
        });
    case Source::TimerIsDue:
        return use([&](std::size_t lane) {
            return machineOf(lane).timers[index] <= machineOf(lane).turnAt(block.stage.clock) ? 1.0 : 0.0;
        });
    default:
        return use([&](std::size_t lane) {
            return readSlowly(block, read.reading, slots[lane], column(read.argument)[lane]);
        });
    }
}

void Batch::forEachGood(std::size_t first, std::size_t end, auto&& visit) const {
    if (!hasDoubts_) {
#pragma GCC unroll 4
        for (std::size_t lane = first; lane < end; ++lane)
            visit(lane);
        return;
    }
    const double* const doubts = column(*program_->doubt);
    for (std::size_t lane = first; lane < end; ++lane) {
        if (doubts[lane] == 0)
            visit(lane);
    }
}

void Batch::leaveAll(TurnBlock& block) {
    for (std::size_t lane = 0; lane < count_; ++lane)
        block.leave(positions_[lane]);
    clear();
}

void Batch::readShapes(const WorldState& world, std::size_t first, std::size_t end) {
    if (!program_->readsShapes)
        return;
    shapes_.resize(blockSize);
    footlight::readShapes(world, std::span(slots_).subspan(first, end - first), &shapes_[first]);
}

void Batch::read(const TurnBlock& block, const LaneRead& read) {
    double* const into = columns_[read.into].lanes;
    const std::size_t count = read.isShared ? 1 : count_;
    const double former = into[0];
    withReader(block, read, [&](auto&& readingOf) {
#pragma GCC unroll 2
        for (std::size_t lane = 0; lane < count; ++lane)
            into[lane] = readingOf(lane);
    });
    // What another lane is about to change cannot be known.
    for (std::size_t lane = 0; read.reading.followsTurns() && lane < count; ++lane) {
        if (std::isfinite(into[lane]) && block.hasLaneFor(toPlayer(column(read.argument)[lane]).slot))
            into[lane] = unknown;
    }
    if (read.isShared && (count_ > filled_ || !isSame(former, into[0])))
        fillColumn(columns_[read.into], into[0], std::max(count_, filled_));
}

std::size_t Batch::workOut(TurnBlock& block, const LaneProgram& program, Batch* retried) {
    if (std::exchange(program_, &program) != &program)
        filled_ = 0;
    if (columns_.size() < program.columnCount)
        columns_.resize(program.columnCount);
    // Each lane's machine lies far from the last, so all are sent for long before they hop.
    for (const Slot slot : std::span(slots_).first(program.hop ? count_ : 0)) {
        const Mind& mind = block.runtime.world->cast.minds[slot];
        __builtin_prefetch(mind.variables.numbers.data());
        __builtin_prefetch(&mind.machines[0].entrances);
        __builtin_prefetch(&mind.machines[0].active.back());
        __builtin_prefetch(mind.machines[0].timers.data());
    }
    readShapes(*block.runtime.world, 0, count_);
    for (std::size_t i = 0; count_ > filled_ && i < program.constants.size(); ++i)
        fillColumn(columns_[program.constants[i].into], program.constants[i].reading.constant, count_);
    static const StepRunner runSteps = supportedStepRunners().back();
    const std::span<const LaneStep> steps = program.steps;
    std::size_t done = 0;
    for (const LaneRead& next : program.reads) {
        if (next.stepsBefore > done)
            runSteps(steps.subspan(done, next.stepsBefore - done), columns_.data(), count_);
        done = next.stepsBefore;
        read(block, next);
    }
    runSteps(steps.subspan(done), columns_.data(), count_);
    filled_ = std::max(filled_, count_);

    std::size_t givenUp = 0;
    hasDoubts_ = program.doubt && holdsNotZero(columns_[*program.doubt], count_);
    for (std::size_t lane = 0; hasDoubts_ && lane < count_; ++lane) {
        if (column(*program.doubt)[lane] == 0)
            continue;
        ++givenUp;
        if (retried)
            retried->add(slots_[lane], positions_[lane]);
        else
            block.leave(positions_[lane]);
    }
    return givenUp;
}

std::size_t Batch::laneAt(std::size_t position) const {
    if (count_ == 0 || positions_[count_ - 1] < position)
        return count_;
    std::size_t lane = stored_;
    while (positions_[lane] < position)
        ++lane;
    return lane;
}

std::size_t Batch::nextPosition(std::size_t position) const {
    const std::size_t lane = laneAt(position);
    return lane < count_ ? positions_[lane] : blockSize;
}

bool Batch::isStillRight(const TurnBlock& block, std::size_t position) {
    const WorldState& world = *block.runtime.world;
    const std::size_t end = laneAt(position);
    if (end == stored_)
        return true;
    bool isRight = true;
    const bool mayBeTouched = block.runtime.hasReachedOut;
    if (mayBeTouched) {
        forEachGood(stored_, end,
                    [&](std::size_t lane) { isRight &= !world.notes[slots_[lane]].has(Trait::Unsettled); });
        if (!isRight)
            return false;
        readShapes(world, stored_, end);
    }
    for (const LaneRead& read : program_->reads) {
        if (!mayBeTouched && read.reading.source != Source::GameVariable && !read.reading.followsTurns())
            continue;
        const double* const former = column(read.into);
        withReader(block, read, [&](auto&& readingOf) {
            // What was unknown was not used, or the lane would have been given up.
            const auto compare = [&](std::size_t lane) {
                isRight &= isSame(former[lane], readingOf(lane)) || std::isnan(former[lane]);
            };
            if (read.isShared)
                compare(0);
            else
                forEachGood(stored_, end, compare);
        });
    }
    return isRight;
}

void Batch::store(const TurnBlock& block, std::size_t position) {
    const std::size_t end = laneAt(position);
    const std::size_t first = std::exchange(stored_, end);
    if (first == end)
        return;
    Runtime& runtime = block.runtime;
    PropertyRow* const rows = runtime.world->cast.properties.data();
    Mind* const minds = runtime.world->cast.minds.data();
    const Slot* const slots = slots_.data();
    for (const LaneStore& store : program_->stores) {
        const double* const values = column(store.from);
        const std::uint32_t index = store.index;
        if (store.bank == Bank::Property)
            forEachGood(first, end, [=](std::size_t lane) { rows[slots[lane]].cells[index] = values[lane]; });
        else
            forEachGood(first, end,
                        [=](std::size_t lane) { minds[slots[lane]].variables.numbers[index] = values[lane]; });
    }
    if (const double* const passes = program_->passes ? column(*program_->passes) : nullptr)
        forEachGood(first, end, [&](std::size_t lane) { runtime.passes += static_cast<long long>(passes[lane]); });
    if (runtime.places.needsChanges())
        forEachGood(first, end, [&](std::size_t lane) { runtime.places.noteChange(slots[lane]); });
    if (program_->hop)
        storeHops(block, first, end);
}

void Batch::storeHops(const TurnBlock& block, std::size_t first, std::size_t end) const {
    WorldState& world = *block.runtime.world;
    const int clock = block.stage.clock;
    forEachGood(first, end, [&](std::size_t lane) {
        Machine& machine = world.cast.minds[slots_[lane]].machines[0];
        PlayerNote& note = world.notes[slots_[lane]];
        const int turn = machine.turnAt(clock);
        if (const auto number = static_cast<int>(column(*program_->hop)[lane])) {
            const Hop& hop = program_->hops[static_cast<std::size_t>(number - 1)];
            machine.active.back() = {hop.target, turn, ++machine.entrances};
            machine.duties = hop.duties;
            if (hop.stoppedTimer >= 0)
                machine.timers[hop.stoppedTimer] = never;
            if (hop.startedTimer >= 0)
                machine.timers[hop.startedTimer] = machine.book(clock, wholeTurns(column(*program_->delay)[lane]));
            note.plan = hop.plan;
            note.set(Trait::Busy, hop.duties.areAny());
        }
        if (turn >= machine.dueTurn)
            machine.dueTurn = std::ranges::min(machine.timers);
        note.dueTurn = machine.dueOnClock();
    });
}

} // namespace footlight
