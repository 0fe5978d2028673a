#include "engine/sim/slots/waiting_steps.h"

#include "engine/base/limits.h"
#include "engine/sim/code/functions.h"
#include "engine/sim/slots/saved_fields.h"

#include <algorithm>

namespace footlight {
namespace {

using Waiting = Steps::Waiting;

/// Those of the routine that begins at, or just before, this entry.
std::span<const Pause> pausesOf(const Program& program, Routine routine) {
    const auto first = std::ranges::lower_bound(program.pauses, routine.entry, {}, &Pause::instruction);
    if (first == program.pauses.end() || first->routine.entry > routine.entry)
        return {};
    return {first, std::ranges::upper_bound(program.pauses, first->routine.entry, {},
                                            [](const Pause& pause) { return pause.routine.entry; })};
}

/// The action as its file has it.
std::string_view textOf(const Program& program, const Pause& pause) {
    const Site& site = program.sites[pause.instruction];
    return site.file->text().substr(site.whole.begin, site.whole.size());
}

/// What it waits for, and the types of the values that are kept meanwhile.
std::string outlineOf(const Program& program, const Pause& pause) {
    const Instruction& instruction = program.instructions[pause.instruction];
    std::string outline(instruction.op == Op::Call ? describe(static_cast<Builtin>(instruction.c.index())).name
                        : instruction.op == Op::CallFunction ? "call"
                                                             : "together");
    for (const Pause::Local& local : pause.locals)
        outline += ' ' + outlineOf(local.type);
    return outline;
}

std::size_t cellOf(const Pause::Local& local, FrameSize base) {
    return local.index + (local.type.isScalar() ? base.numbers : base.objects);
}

/// Where some code has its locals.
template <typename Storage>
struct Level {
    Routine routine;
    Storage* cells = nullptr;
    FrameSize base{};
};

Json writePause(SlotWriter& out, const Level<const Cells>& level, std::uint32_t next) {
    const Program& program = out.code.program;
    const std::span pauses = pausesOf(program, level.routine);
    const auto pause = std::ranges::lower_bound(pauses, next - 1, {}, &Pause::instruction);
    const std::string_view text = textOf(program, *pause);
    const auto isAlike = [&](const Pause& other) { return textOf(program, other) == text; };
    Json locals = Json::list();
    for (const Pause::Local& local : pause->locals) {
        // One that has not been filled yet may hold anything.
        const Value value = level.cells->get(local.type, cellOf(local, level.base));
        const bool fits = outlineOf(value.type()) == outlineOf(local.type) || local.type.base == Type::Base::Any;
        locals.items.push_back(out.value(fits ? value : blankOf(local.type), local.type));
    }
    Json json = Json::object();
    addMember(json, "text", Json::ofText(text));
    addMember(json, "repeat", Json::ofNumber(static_cast<double>(std::count_if(pauses.begin(), pause, isAlike))));
    addMember(json, "index", Json::ofNumber(static_cast<double>(pause - pauses.begin())));
    addMember(json, "of", Json::ofNumber(static_cast<double>(pauses.size())));
    addMember(json, "outline", Json::ofText(outlineOf(program, *pause)));
    addMember(json, "locals", unlessEmpty(std::move(locals)));
    return json;
}

Json writeBranch(SlotWriter& out, const Steps& steps, Level<const Cells> level) {
    out.spend(20 * (1 + steps.calls.size()));
    Json json = writeObject(out, steps);
    Json places = Json::list();
    for (const CallFrame& call : steps.calls) {
        const auto& [id, returnTo, base, owner] = call;
        Json& place = places.items.emplace_back(writePause(out, level, returnTo));
        addMember(place, "function", out.name(out.code[id].name));
        addMember(place, "owner", writeField(out, owner));
        addMember(place, "player", Json::ofNumber(owner.player));
        level = {out.code[id].entries[0], &steps.frame, base};
    }
    places.items.push_back(writePause(out, level, steps.next));
    Json branches = Json::list();
    for (const Steps& branch : steps.branches)
        branches.items.push_back(writeBranch(out, branch, level));
    addMember(json, "places", std::move(places));
    addMember(json, "branches", unlessEmpty(std::move(branches)));
    addMember(json, "walker", Json::ofNumber(steps.walker));
    addMember(json, "other", Json::ofNumber(steps.payload.other));
    return json;
}

class StepsReader {
public:
    StepsReader(const SlotReader& in, const Kind& owner) : in_(in), program_(in.code.program), machineOwner_(owner) {}

    /// `together` is the instruction that these steps are a branch of, if any.
    bool read(const Json& json, Steps& steps, Level<Cells> level, const Instruction* together, int depth) {
        const Json& places = json["places"];
        requireWhole(!places.items.empty() && places.items.size() <= limits::callDepth + 1 &&
                     depth <= limits::togetherDepth);
        readField(in_, json, steps);
        steps.walker = toScalar(playerIn(json["walker"]));
        steps.payload.other = toScalar(playerIn(json["other"]));
        for (const Json& place : places.items) {
            const Pause* pause = find(place, level.routine);
            if (!pause || !liesIn(std::exchange(together, nullptr), *pause))
                return false;
            readLocals(place["locals"], *pause, level);
            steps.next = pause->instruction + 1;
            if (&place == &places.items.back())
                break;
            if (program_.instructions[pause->instruction].op != Op::CallFunction)
                return false;
            // As in play, a function ends with its owner, and its caller goes on.
            if (const CallOwner owner = ownerIn(place); !isPresent(in_.world, owner))
                return abandonCall(steps);
            if (!enter(place, steps, level))
                return false;
        }
        const Instruction& waitsIn = program_.instructions[steps.next - 1];
        if (waitsIn.op == Op::CallFunction || (waitsIn.op == Op::Together) != (steps.waiting == Waiting::Branches))
            return false;
        for (const Json& branch : steps.waiting == Waiting::Branches ? json["branches"].items : JsonItems()) {
            if (!read(branch, steps.branches.emplace_back(Steps{.state = steps.state}), level, &waitsIn, depth + 1))
                return false;
        }
        return true;
    }

private:
    /// The same action, or else the one in its place if none has been added or taken away.
    const Pause* find(const Json& place, Routine routine) const {
        const std::span pauses = pausesOf(program_, routine);
        const auto fits = [&](const Pause& pause) { return outlineOf(program_, pause) == place["outline"].text; };
        int repeat = wholeIn(place["repeat"]);
        for (const Pause& pause : pauses) {
            if (textOf(program_, pause) == place["text"].text && repeat-- == 0)
                return fits(pause) ? &pause : nullptr;
        }
        const int index = wholeIn(place["index"]);
        const bool keepsItsPlace =
            wholeIn(place["of"]) == std::ssize(pauses) && index >= 0 && index < std::ssize(pauses);
        return keepsItsPlace && fits(pauses[index]) ? &pauses[index] : nullptr;
    }

    bool liesIn(const Instruction* together, const Pause& pause) const {
        if (!together)
            return pause.branch == 0;
        return std::ranges::any_of(std::span(program_.arguments).subspan(together->b.index(), together->c.index()),
                                   [&](const Argument& entry) { return entry.operand.index() == pause.branch; });
    }

    void readLocals(const Json& values, const Pause& pause, const Level<Cells>& level) const {
        for (int index = 0; const Pause::Local& local : pause.locals)
            level.cells->set(local.type, cellOf(local, level.base),
                             in_.value(values[index++], local.type).value_or(blankOf(local.type)));
    }

    CallOwner ownerIn(const Json& place) const {
        CallOwner owner;
        readField(in_, place["owner"], owner);
        owner.player = toScalar(playerIn(place["player"]));
        return owner;
    }

    bool abandonCall(Steps& steps) const {
        steps.waiting = Waiting::Turn;
        steps.dueTurn = 0;
        return program_.instructions[steps.next - 1].type == Type::Base::Nothing;
    }

    const Kind& kindOf(const CallOwner& owner) const {
        const WorldState& world = in_.world;
        switch (owner.kind) {
        case CallOwner::Kind::Machine: return machineOwner_;
        case CallOwner::Kind::Game: return *in_.code.game;
        case CallOwner::Kind::Player: return world.kindOf(toPlayer(owner.player).slot);
        default:
            return *in_.code.scenes[std::ranges::find(world.stages, owner.stage, &Stage::id)->scene.index()].director;
        }
    }

    /// As `enterFunction` does. False unless the call that the steps have reached is still of that function.
    bool enter(const Json& place, Steps& steps, Level<Cells>& level) const {
        const FunctionCall& call = program_.calls[program_.instructions[steps.next - 1].c.index()];
        const CallOwner owner = ownerIn(place);
        const Kind& kind = kindOf(owner);
        const Symbol name =
            in_.name(place["function"], [&](Symbol symbol) { return static_cast<bool>(kind.function(symbol)); });
        if (!name || name.value != call.symbol)
            return false;
        const Function& function = in_.code[kind.function(name)];
        FrameSize base;
        if (level.cells == &steps.frame)
            base = {level.base.numbers + call.used.numbers, level.base.objects + call.used.objects};
        const FrameSize end{base.numbers + function.frame.numbers, base.objects + function.frame.objects};
        requireWhole(end.numbers + end.objects <= limits::callCells);
        steps.frame.numbers.resize(std::max<std::size_t>(steps.frame.numbers.size(), end.numbers));
        steps.frame.objects.resize(std::max<std::size_t>(steps.frame.objects.size(), end.objects));
        steps.calls.push_back({kind.function(name), steps.next, base, owner});
        level = {function.entries[0], &steps.frame, base};
        return true;
    }

    const SlotReader& in_;
    const Program& program_;
    const Kind& machineOwner_;
};

} // namespace

Json writeSteps(SlotWriter& out, const State& state, const Steps& steps) {
    return writeBranch(out, steps, {state.steps, &steps.frame});
}

std::optional<Steps> readSteps(const SlotReader& in, const Json& json, const Kind& owner, const Chart& chart,
                               StateIndex state) {
    Steps steps{.state = state};
    steps.frame.numbers.resize(chart[state].stepsFrame.numbers);
    steps.frame.objects.resize(chart[state].stepsFrame.objects);
    if (!StepsReader(in, owner).read(json, steps, {chart[state].steps, &steps.frame}, nullptr, 0))
        return std::nullopt;
    return steps;
}

} // namespace footlight
