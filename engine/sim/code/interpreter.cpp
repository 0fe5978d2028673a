#include "engine/sim/code/interpreter.h"

#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/easing.h"
#include "engine/sim/code/values.h"

namespace footlight {
namespace {

std::span<const Argument> argumentsOf(const Runtime& runtime, const Instruction& in) {
    return std::span(runtime.program->arguments).subspan(in.b.index(), in.c.index());
}

void accessVariable(Runtime& runtime, const Instruction& in, const Variable& variable, Cells& cells) {
    if (in.op == Op::SetVariable || in.op == Op::SetSceneVariable) {
        cells.set(variable.type, variable.cell, conform(*runtime.world, runtime.valueAt(in.a, in.type), variable.type));
    } else if (in.flag && variable.type.isList()) {
        put(runtime, in, std::exchange(cells.objects[variable.cell], Value(variable.type, std::vector<Value>())));
    } else {
        put(runtime, in, cells.get(variable.type, variable.cell));
    }
}

void accessPlayerVariable(Runtime& runtime, const Instruction& in) {
    WorldState& world = *runtime.world;
    const Slot slot = requirePlayer(runtime, runtime.number(in.b));
    const auto name = Symbol::at(in.c.index());
    const Variable* variable = world.kindOf(slot).variable(name);
    if (!variable)
        fault("the player '%1' has no variable '%2'"_msg(nameOf(world, slot), world.code->symbols[name]));
    accessVariable(runtime, in, *variable, world.cast.minds[slot].variables);
}

void accessSceneVariable(Runtime& runtime, const Instruction& in) {
    WorldState& world = *runtime.world;
    const auto name = Symbol::at(in.c.index());
    for (Stage* stage : {runtime.actor.stage, world.stages.data()}) {
        if (const Variable* variable = world.code->scenes[stage->scene.index()].director->variable(name)) {
            accessVariable(runtime, in, *variable, stage->director.variables);
            return;
        }
    }
    fault("the scene '%1' has no variable '%2'"_msg(world.game->nameOf(runtime.actor.stage->scene),
                                                    world.code->symbols[name]));
}

void makeList(Runtime& runtime, const Instruction& in) {
    std::vector<Value> items;
    for (const Argument& item : argumentsOf(runtime, in))
        items.push_back(asItemOf(*runtime.world, in.type, runtime.valueAt(item.operand, item.type)));
    runtime.spendBytes(items.size() * sizeof(Value));
    runtime.object(in.a) = Value(in.type, std::move(items));
}

void accessItem(Runtime& runtime, const Instruction& in) {
    Value& list = runtime.object(in.b);
    const std::size_t position = positionIn(itemsOf(list), runtime.number(in.c));
    if (in.op == Op::SetItem) {
        Value item = asItemOf(*runtime.world, list.type(), runtime.valueAt(in.a, in.type));
        itemsToChange(runtime, list)[position] = std::move(item);
    } else if (in.flag && !list.isShared() && list.type().depth > 1) {
        put(runtime, in, std::exchange(list.changeItems()[position], Value(list.type().item(), std::vector<Value>())));
    } else {
        put(runtime, in, list.items()[position]);
    }
}

double tweened(const Call& call) {
    return tweenValue(call.number(0), call.number(1), call.number(2), wholeTurns(call.number(3)),
                      static_cast<Easing>(call.whole(4)));
}

/// The instructions that are not plain arithmetic, kept apart so that the loop over those stays small.
/// Says whether the code goes on.
[[gnu::noinline]] bool perform(Runtime& runtime, const Instruction& in) {
    WorldState& world = *runtime.world;
    const auto property = static_cast<Property>(in.c.index());
    switch (in.op) {
    case Op::MoveObject: runtime.object(in.a) = runtime.object(in.b); break;
    case Op::Box: runtime.object(in.a) = runtime.valueAt(in.b, in.type); break;
    case Op::Conform: put(runtime, in, runtime.object(in.b)); break;
    case Op::Format:
        formatIntoBuffer(runtime, argumentsOf(runtime, in), in.type == Type::Base::Markup);
        if (!in.flag)
            runtime.object(in.a) = Value(runtime.buffer);
        break;
    case Op::MakeList: makeList(runtime, in); break;
    case Op::GetItem:
    case Op::SetItem: accessItem(runtime, in); break;
    case Op::GetVariable:
    case Op::SetVariable: accessPlayerVariable(runtime, in); break;
    case Op::GetSceneVariable:
    case Op::SetSceneVariable: accessSceneVariable(runtime, in); break;
    case Op::GetProperty:
        put(runtime, in, getProperty(world, requirePlayer(runtime, runtime.number(in.b)), property));
        break;
    case Op::SetProperty:
        setProperty(world, requirePlayer(runtime, runtime.number(in.b)), property, runtime.valueAt(in.a, in.type));
        break;
    case Op::FindPlayer:
        runtime.number(in.a) = toScalar(findPlayer(world, *runtime.actor.stage, Symbol::at(in.c.index())));
        break;
    case Op::Ease: runtime.number(in.a) = tweened(Call(runtime, in)); break;
    default: return callBuiltin(runtime, in);
    }
    return true;
}

double divisor(double value) {
    if (value == 0)
        fault("division by zero"_msg);
    return value;
}

} // namespace

double interpret(Runtime& runtime, std::uint32_t entry) {
    const Instruction* const code = runtime.program->instructions.data();
    const auto cell = [&](Operand operand) -> double& { return runtime.number(operand); };
    const Instruction* next = code + entry;
    try {
        while (true) {
            next = runArithmetic(runtime, code, next);
            const Instruction& in = *next++;
            const auto jumpIf = [&](bool holds) {
                if (holds == in.flag)
                    next = code + in.a.index();
            };
            switch (in.op) {
            case Op::Return: return cell(in.b);
            case Op::Divide: cell(in.a) = cell(in.b) / divisor(cell(in.c)); break;
            case Op::Modulo: cell(in.a) = floorMod(cell(in.b), divisor(cell(in.c))); break;
            case Op::Loop:
                runtime.spendPasses(1);
                next = code + in.a.index();
                break;
            case Op::JumpIfSame: jumpIf(equal(runtime, runtime.object(in.b), runtime.object(in.c))); break;
            case Op::JumpIfLocale: jumpIf(runtime.world->locale == static_cast<int>(in.b.index())); break;
            default:
                if (!perform(runtime, in)) {
                    runtime.steps->next = static_cast<std::uint32_t>(next - code);
                    return 0;
                }
            }
        }
    } catch (Fault& stop) {
        stop.site = runtime.program->sites[next - code - 1];
        stop.inCode = true;
        throw;
    }
}

} // namespace footlight
