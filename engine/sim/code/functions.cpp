#include "engine/sim/code/functions.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/code/values.h"

namespace footlight {
namespace {

using Target = FunctionCall::Target;

struct Called {
    FunctionId function;
    CallOwner owner;
};

Called findInScene(const Runtime& runtime, Symbol name) {
    WorldState& world = *runtime.world;
    for (const Stage* stage : {runtime.actor.stage, world.stages.data()}) {
        if (const FunctionId id = world.code->scenes[stage->scene.index()].director->function(name))
            return {id, {CallOwner::Kind::Director, stage->id}};
    }
    fault("the scene '%1' has no function '%2'"_msg(world.game->nameOf(runtime.actor.stage->scene),
                                                    world.code->symbols[name]));
}

Called findInPlayer(const Runtime& runtime, double player, Symbol name) {
    const WorldState& world = *runtime.world;
    const Slot slot = requirePlayer(runtime, player);
    const FunctionId id = world.kindOf(slot).function(name);
    if (!id)
        fault("the player '%1' has no function '%2'"_msg(nameOf(world, slot), world.code->symbols[name]));
    return {id, {CallOwner::Kind::Player, 0, player}};
}

/// Of a function that is not the caller's own.
Called findElsewhere(Runtime& runtime, const FunctionCall& call, const Argument* arguments, const CallOwner& caller) {
    if (caller.kind == CallOwner::Kind::Machine)
        runtime.machineOwner = runtime.actor;
    Called called = call.target == Target::Game ? Called{call.function, {CallOwner::Kind::Game}}
                    : call.target == Target::Scene
                        ? findInScene(runtime, {call.symbol})
                        : findInPlayer(runtime, runtime.number(arguments->operand), {call.symbol});
    const Actor actor = actorOf(runtime, called.owner);
    const Actor& home = runtime.machineOwner;
    if (actor.kind == home.kind && actor.slot == home.slot && actor.stage == home.stage)
        called.owner = {};
    // The compiler has allowed for all that it expects here, but another scene may have a player of the same name.
    const Function& function = (*runtime.world->code)[called.function];
    if (function.signature.takesTime && !call.takesTime)
        fault("'%1' takes time, so it belongs among a state's steps"_msg(function.json->key));
    if (function.signature.acts && !call.acts)
        fault("'%1' changes things, and only a value belongs here"_msg(function.json->key));
    return called;
}

void makeRoom(Runtime& runtime, FrameSize base, FrameSize frame) {
    const CallStack& stack = runtime.stack;
    if (stack.calls->size() >= limits::callDepth)
        fault("functions are calling each other deeper than the limit of %1 calls"_msg(limits::callDepth));
    const std::size_t numbers = std::size_t{base.numbers} + frame.numbers;
    const std::size_t objects = std::size_t{base.objects} + frame.objects;
    if (numbers + objects > limits::callCells)
        fault("the calls that are under way hold more than the limit of %1 values"_msg(limits::callCells));
    Cells& cells = *stack.cells;
    if (numbers <= cells.numbers.size() && objects <= cells.objects.size())
        return;
    // What waits stays in the world.
    if (stack.cells != &runtime.frame)
        runtime.spendBytes((std::size_t{frame.numbers} + frame.objects) * itemBytes);
    cells.numbers.resize(std::max(numbers, cells.numbers.size()));
    cells.objects.resize(std::max(objects, cells.objects.size()));
    runtime.useLocals(stack.top());
}

/// Gives how many there are.
std::size_t passArguments(Runtime& runtime, const Function& function, const Argument* arguments, FrameSize next) {
    Cells& cells = *runtime.stack.cells;
    std::size_t count = 0;
    for (; arguments[count].type != Type::Base::Nothing; ++count) {
        if (count == function.signature.parameters.size())
            fault("'%1' is given more arguments than it has parameters"_msg(function.json->key));
        const Argument& given = arguments[count];
        const Type type = function.signature.parameters[count].type;
        if (type.isScalar() && given.type == type)
            cells.numbers[next.numbers++] = runtime.number(given.operand);
        else
            cells.set(type, type.isScalar() ? next.numbers++ : next.objects++,
                      conform(*runtime.world, runtime.valueAt(given.operand, given.type), type));
    }
    return count;
}

void report(Runtime& runtime, const Function& function) {
    const TickReport::Called called{runtime.owner(), {function.file->path(), function.json->span}};
    if (runtime.reportedCalls.emplace(&function, called.owner.player).second)
        runtime.world->report.calls.push_back(called);
}

} // namespace

std::uint32_t enterFunction(Runtime& runtime, const Instruction& call, std::uint32_t returnTo) {
    const FunctionCall& site = runtime.program->calls[call.c.index()];
    const Argument* arguments = &runtime.program->arguments[call.b.index()];
    const Code& code = *runtime.world->code;
    const Locals caller = runtime.stack.top();
    const Called called = site.target == Target::Self ? Called{site.function, caller.owner}
                                                      : findElsewhere(runtime, site, arguments, caller.owner);
    const Function& function = code[called.function];
    runtime.spendPasses(1);
    FrameSize base;
    if (caller.cells == runtime.stack.cells)
        base = {caller.base.numbers + site.used.numbers, caller.base.objects + site.used.objects};
    makeRoom(runtime, base, function.frame);
    const std::size_t count =
        passArguments(runtime, function, arguments + (site.target == Target::Player ? 1 : 0), base);

    runtime.stack.calls->push_back({called.function, returnTo, base, called.owner});
    runtime.useLocals({runtime.stack.cells, base});
    if (called.owner != caller.owner)
        runtime.become(actorOf(runtime, called.owner));
    if (runtime.program != &code.program)
        runtime.switchTo(code.program);
    if (runtime.reportsCalls)
        report(runtime, function);
    return function.entries[count].entry;
}

std::uint32_t leaveFunction(Runtime& runtime, const Instruction& leave) {
    std::vector<CallFrame>& calls = *runtime.stack.calls;
    const CallFrame ended = calls.back();
    const Function& function = (*runtime.world->code)[ended.function];
    const Program& program = calls.size() == 1 ? *runtime.outerProgram : *runtime.program;
    const Instruction& call = program.instructions[ended.returnTo - 1];
    Value result;
    if (call.type != Type::Base::Nothing) {
        if (leave.type == Type::Base::Nothing)
            fault("'%1' has ended without giving a value"_msg(function.json->key));
        result = runtime.valueAt(leave.b, leave.type);
        if (leave.type != call.type)
            result = conform(*runtime.world, std::move(result), call.type);
    }
    // A local that still shared a list would make the next change to that list copy it.
    for (std::uint32_t index = 0; index < function.frame.objects; ++index)
        runtime.object({Bank::Local, index}) = Value();

    calls.pop_back();
    const Locals caller = runtime.stack.top();
    runtime.useLocals(caller);
    if (ended.owner != caller.owner)
        runtime.become(actorOf(runtime, caller.owner));
    if (runtime.program != &program)
        runtime.switchTo(program);
    if (call.type.isScalar())
        runtime.number(call.a) = result.number();
    else if (call.type != Type::Base::Nothing)
        runtime.object(call.a) = std::move(result);
    return ended.returnTo;
}

bool isPresent(const WorldState& world, const CallOwner& owner) {
    if (owner.kind == CallOwner::Kind::Director)
        return std::ranges::count(world.stages, owner.stage, &Stage::id) > 0;
    return owner.kind != CallOwner::Kind::Player || world.cast.exists(toPlayer(owner.player));
}

Actor actorOf(Runtime& runtime, const CallOwner& owner) {
    WorldState& world = *runtime.world;
    switch (owner.kind) {
    case CallOwner::Kind::Machine: return runtime.machineOwner;
    case CallOwner::Kind::Game: return {Owner::Kind::Game, world.stages.data()};
    case CallOwner::Kind::Director:
        return {Owner::Kind::Director, &*std::ranges::find(world.stages, owner.stage, &Stage::id)};
    default: {
        const Slot slot = toPlayer(owner.player).slot;
        return {Owner::Kind::Player, &world.stageOf(slot), slot};
    }
    }
}

void noteCalls(Runtime& runtime, Fault& stop) {
    const CallStack& stack = runtime.stack;
    if (stack.top().owner.kind != CallOwner::Kind::Machine) {
        stop.functionOwner = runtime.actor.slot;
        runtime.become(runtime.machineOwner);
    }
    if (stack.calls != &runtime.calls)
        return;
    // A live text goes on after some faults.
    stop.calls = std::exchange(runtime.calls, {});
    runtime.switchTo(*runtime.outerProgram);
    runtime.useOwnStack();
}

Message withCalls(const Code& code, Message where, std::span<const CallFrame> calls) {
    constexpr int mostNamed = 12;
    for (int named = 0; !calls.empty(); ++named) {
        if (named == mostNamed)
            return "%1, within %2 more calls"_msg(where, calls.size());
        const CallFrame& call = calls.back();
        std::size_t repeats = 0;
        for (; !calls.empty() && calls.back().returnTo == call.returnTo && calls.back().function == call.function;
             calls = calls.first(calls.size() - 1))
            ++repeats;
        const Place place = code.program.sites[call.returnTo - 1].place();
        where = "%1, in the function '%2' called at %3:%4"_msg(where, code.symbols[code[call.function].name],
                                                               place.file, place.line);
        if (repeats > 1)
            where = "%1, %2 times over"_msg(where, repeats);
    }
    return where;
}

} // namespace footlight
