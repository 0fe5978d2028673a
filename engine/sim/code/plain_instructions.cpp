#include "engine/sim/code/plain_instructions.h"

#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/code/arithmetic.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/easing.h"
#include "engine/sim/code/formatting.h"
#include "engine/sim/code/functions.h"
#include "engine/sim/code/items.h"
#include "engine/sim/code/tile_access.h"
#include "engine/sim/code/values.h"

namespace footlight {
namespace {

std::span<const Argument> argumentsOf(const Runtime& runtime, const Instruction& in) {
    return std::span(runtime.program->arguments).subspan(in.b.index(), in.c.index());
}

/// A variable, and the cells that it is among.
struct HeldVariable {
    const Variable* variable = nullptr;
    Cells* cells = nullptr;
};

HeldVariable findPlayerVariable(Runtime& runtime, const Instruction& in) {
    const Slot slot = requirePlayer(runtime, runtime.number(in.b));
    return {runtime.world->kindOf(slot).variable(Symbol::at(in.c.index())), &runtime.world->cast.minds[slot].variables};
}

HeldVariable findSceneVariable(Runtime& runtime, const Instruction& in) {
    WorldState& world = *runtime.world;
    for (Stage* stage : {runtime.actor.stage, world.stages.data()}) {
        if (const auto* variable =
                world.code->scenes[stage->scene.index()].director->variable(Symbol::at(in.c.index())))
            return {variable, &stage->director.variables};
    }
    return {};
}

void accessVariable(Runtime& runtime, const Instruction& in, const Variable& variable, Cells& cells) {
    if (in.op == Op::SetVariable || in.op == Op::SetSceneVariable)
        cells.set(variable.type, variable.cell, conform(*runtime.world, runtime.valueAt(in.a, in.type), variable.type));
    else if (in.op == Op::GetVariable || in.op == Op::GetSceneVariable)
        put(runtime, in, cells.get(variable.type, variable.cell));
    else if (in.type == Type::Base::Any ? !variable.type.isScalar() : in.type == variable.type)
        runtime.reach(cells.objects[variable.cell]);
    else
        wrongType(in.type == Type::Base::Any ? in.type.list() : in.type, variable.type);
}

void accessPlayerVariable(Runtime& runtime, const Instruction& in) {
    const WorldState& world = *runtime.world;
    const auto [variable, cells] = findPlayerVariable(runtime, in);
    if (!variable)
        fault("the player '%1' has no variable '%2'"_msg(nameOf(world, toPlayer(runtime.number(in.b)).slot),
                                                         world.code->symbols[Symbol::at(in.c.index())]));
    accessVariable(runtime, in, *variable, *cells);
}

void accessSceneVariable(Runtime& runtime, const Instruction& in) {
    const WorldState& world = *runtime.world;
    const auto [variable, cells] = findSceneVariable(runtime, in);
    if (!variable)
        fault("the scene '%1' has no variable '%2'"_msg(world.game->nameOf(runtime.actor.stage->scene),
                                                        world.code->symbols[Symbol::at(in.c.index())]));
    accessVariable(runtime, in, *variable, *cells);
}

void format(Runtime& runtime, const Instruction& in) {
    const std::span<const Argument> parts = argumentsOf(runtime, in);
    formatIntoBuffer(runtime, parts, in.type == Type::Base::Markup);
    if (!in.flag) {
        runtime.object(in.a) = Value(runtime.buffer);
        return;
    }
    // A live text reads the name of a player that it shows.
    for (const Argument& part : parts) {
        if (part.type == Type::Base::Player && runtime.number(part.operand) != nullScalar)
            requirePlayer(runtime, runtime.number(part.operand));
    }
}

Value addAny(Runtime& runtime, const Instruction& in) {
    using enum Type::Base;
    if (runtime.object(in.b).isText()) {
        formatIntoBuffer(runtime, std::array{Argument{in.b, Any}, Argument{in.c, Any}}, false);
        return Value(runtime.buffer);
    }
    if (runtime.object(in.b).type().isList())
        return joinLists(runtime, runtime.object(in.b), runtime.object(in.c));
    const double left = conform(*runtime.world, runtime.object(in.b), Number).number();
    return {Number, requireFinite(left + conform(*runtime.world, runtime.object(in.c), Number).number())};
}

double tweened(const Call& call) {
    return tweenValue(call.number(0), call.number(1), call.number(2), wholeTurns(call.number(3)),
                      static_cast<Easing>(call.whole(4)));
}

double divisor(double value) {
    if (value == 0)
        fault("division by zero"_msg);
    return value;
}

double calculate(Op op, double b, double c) {
    switch (op) {
    case Op::Add: return arithmetic::add(b, c);
    case Op::Subtract: return arithmetic::subtract(b, c);
    case Op::Multiply: return arithmetic::multiply(b, c);
    case Op::Divide: return arithmetic::divide(b, divisor(c));
    default: return floorMod(b, divisor(c));
    }
}

bool holds(Runtime& runtime, const Instruction& in) {
    const WorldState& world = *runtime.world;
    switch (in.op) {
    case Op::JumpIfTrue: return runtime.number(in.b) != 0;
    case Op::JumpIfLess: return runtime.number(in.b) < runtime.number(in.c);
    case Op::JumpIfAtMost: return runtime.number(in.b) <= runtime.number(in.c);
    case Op::JumpIfEqual: return runtime.number(in.b) == runtime.number(in.c);
    case Op::JumpIfSamePlayer: {
        const auto [lower, higher] = std::minmax(runtime.number(in.b), runtime.number(in.c));
        return lower == higher || (lower == nullScalar && isRemoved(world, higher));
    }
    case Op::JumpIfRemoved: return isRemoved(world, runtime.number(in.b));
    case Op::JumpIfGone: return isGone(world, runtime.number(in.b));
    case Op::JumpIfHasVariable:
        return !isGone(world, runtime.number(in.b)) && findPlayerVariable(runtime, in).variable != nullptr;
    case Op::JumpIfHasFunction:
        return !isGone(world, runtime.number(in.b)) &&
               world.kindOf(requirePlayer(runtime, runtime.number(in.b))).function(Symbol::at(in.c.index()));
    case Op::JumpIfSceneHas: return findSceneVariable(runtime, in).variable != nullptr;
    case Op::JumpIfLocale: return world.locale == static_cast<int>(in.b.index());
    default: return equal(runtime, runtime.object(in.b), runtime.object(in.c));
    }
}

} // namespace

bool perform(Runtime& runtime, const Instruction& in) {
    WorldState& world = *runtime.world;
    const auto property = static_cast<Property>(in.c.index());
    switch (in.op) {
    case Op::Move: runtime.number(in.a) = requireFinite(runtime.number(in.b)); break;
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide:
    case Op::Modulo:
        runtime.number(in.a) = requireFinite(calculate(in.op, runtime.number(in.b), runtime.number(in.c)));
        break;
    case Op::MoveObject: runtime.object(in.a) = runtime.object(in.b); break;
    case Op::Box: runtime.object(in.a) = runtime.valueAt(in.b, in.type); break;
    case Op::Conform:
        put(runtime, in, in.flag && runtime.object(in.b).type().isRecord() ? Value() : runtime.object(in.b));
        break;
    case Op::Release:
        for (std::uint32_t index = in.b.index(); index < in.c.index(); ++index)
            runtime.object({Bank::Local, index}) = Value();
        break;
    case Op::AddAny: runtime.object(in.a) = addAny(runtime, in); break;
    case Op::Format: format(runtime, in); break;
    case Op::FormatInto: formatInto(runtime, runtime.object(in.a), argumentsOf(runtime, in)); break;
    case Op::MakeList: makeList(runtime, in, argumentsOf(runtime, in)); break;
    case Op::GetItem:
    case Op::SetItem:
    case Op::ReachItem: accessItem(runtime, in); break;
    case Op::FindField:
    case Op::FindItem:
    case Op::FindRow: runtime.number(in.a) = findPosition(runtime, in); break;
    case Op::Together: runtime.steps->waiting = Steps::Waiting::Branches; return false;
    case Op::SetVariable:
        if (!isGone(world, runtime.number(in.b)))
            accessPlayerVariable(runtime, in);
        break;
    case Op::GetVariable:
    case Op::ReachVariable: accessPlayerVariable(runtime, in); break;
    case Op::GetSceneVariable:
    case Op::SetSceneVariable:
    case Op::ReachSceneVariable: accessSceneVariable(runtime, in); break;
    case Op::GetProperty: {
        Value value = getProperty(world, requirePlayer(runtime, runtime.number(in.b)), property);
        requireFinite(value.number());
        put(runtime, in, std::move(value));
        break;
    }
    case Op::SetProperty:
        // With `flag` it is `text += …`, which also reads the player.
        if (in.flag)
            appendToCaption(world, requirePlayer(runtime, runtime.number(in.b)), runtime.object(in.a).text());
        else if (!isGone(world, runtime.number(in.b)))
            setProperty(world, requirePlayer(runtime, runtime.number(in.b)), property, runtime.valueAt(in.a, in.type));
        break;
    case Op::GetTiles: put(runtime, in, readTiles(Call(runtime, in))); break;
    case Op::CountTiles: runtime.number(in.a) = countTiles(Call(runtime, in)); break;
    case Op::SetTiles:
        if (const Call call(runtime, in); !isGone(world, call.number(0)))
            writeTiles(call, runtime.valueAt(in.a, in.type));
        break;
    case Op::FindPlayer:
        runtime.number(in.a) = toScalar(findPlayer(world, *runtime.actor.stage, Symbol::at(in.c.index())));
        break;
    case Op::Ease: runtime.number(in.a) = requireFinite(tweened(Call(runtime, in))); break;
    default: return callBuiltin(runtime, in);
    }
    return true;
}

std::uint32_t carryOut(Runtime& runtime, std::uint32_t index) {
    const Instruction& in = runtime.program->instructions[index];
    if (in.op == Op::Loop)
        runtime.spendPasses(1);
    if (isJump(in.op))
        return in.op <= Op::Loop || holds(runtime, in) == in.flag ? in.a.index() : index + 1;
    if (in.op == Op::CallFunction)
        return enterFunction(runtime, in, index + 1);
    if (in.op == Op::Leave)
        return leaveFunction(runtime, in);
    if (perform(runtime, in))
        return index + 1;
    runtime.steps->next = index + 1;
    return 0;
}

} // namespace footlight
