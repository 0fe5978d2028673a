#include "engine/sim/code/interpreter.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/code/arithmetic.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/functions.h"
#include "engine/sim/code/plain_instructions.h"

namespace footlight {
namespace {

using Quick = QuickInstruction;

/// Null unless the index is that of one of its items, or of its fields.
[[gnu::always_inline]] inline const Value* itemOf(const Value& whole, double index) {
    const std::span<const Value> items = whole.items();
    if (!(index >= 0 && index < limits::listItems))
        return nullptr;
    const auto position = static_cast<int>(index);
    const Value* item = items.data() + position;
    return position == index && item < std::to_address(items.end()) ? item : nullptr;
}

bool hasItems(const Value& whole) {
    return whole.type().isList() || whole.type().base == Type::Base::Record;
}

bool isScalarOf(const Value& value, Type::Base base) {
    return value.type().base == base && value.type().depth == 0;
}

/// Runs quick instructions. Each of its functions says whether it could, and if so has moved on.
class QuickRunner {
public:
    QuickRunner(Runtime& runtime, std::uint32_t entry) : runtime_(runtime), at_(runtime.quickCode + entry) {}

    std::uint32_t index() const { return static_cast<std::uint32_t>(at_ - runtime_.quickCode); }
    void goTo(std::uint32_t index) { at_ = runtime_.quickCode + index; }
    bool hasReturned() const { return at_->op == QuickOp::Return; }
    double result() const { return b(); }

    [[gnu::always_inline]] bool step() {
        using enum QuickOp;
        switch (at_->op) {
        case Plain:
        case Return: return false;
        case Move: return give(b());
        case Add: return give(arithmetic::add(b(), c()));
        case Subtract: return give(arithmetic::subtract(b(), c()));
        case Multiply: return give(arithmetic::multiply(b(), c()));
        case Divide: return give(arithmetic::divide(b(), c()));
        case Modulo: return give(floorMod(b(), c()));
        case Abs: return give(arithmetic::abs(b()));
        case Floor: return give(arithmetic::floor(b()));
        case Ceil: return give(arithmetic::ceil(b()));
        case Sqrt: return give(arithmetic::sqrt(b()));
        case Min: return give(arithmetic::min(b(), c()));
        case Max: return give(arithmetic::max(b(), c()));
        case Clamp: return give(arithmetic::clamp(b(), c(), footlight::Call(runtime_, plain()).number(2)));
        case Jump: return jumpIf(true);
        case Loop: return loop();
        case Count: return give(arithmetic::add(b(), c())) && loop() && jumpIf(!(b() < c()));
        case JumpIfTrue: return jumpIf(b() != 0);
        case JumpIfFalse: return jumpIf(b() == 0);
        case JumpIfLess: return jumpIf(b() < c());
        case JumpUnlessLess: return jumpIf(!(b() < c()));
        case JumpIfAtMost: return jumpIf(b() <= c());
        case JumpUnlessAtMost: return jumpIf(!(b() <= c()));
        case JumpIfEqual: return jumpIf(b() == c());
        case JumpUnlessEqual: return jumpIf(b() != c());
        case JumpIfGone: return jumpIf(isGone(*runtime_.world, b()));
        case MoveObject: return moveObject();
        case Release: return release();
        case Length: return objectB().type().isList() && give(static_cast<double>(objectB().items().size()));
        case GetNumber: return objectB().type().isList() && getItem(objectB());
        case GetField: return hasItems(objectB()) && getItem(objectB());
        case SetNumber: return setItem();
        case Reach: return reach() != nullptr;
        case ReachToChange: return isFreeToChange(objectB()) && reach();
        case ReachAndGetNumber: return reachAndGet();
        case Self: return give(toScalar(runtime_.self()));
        case InOwnState: return give(runtime_.machine->find(static_cast<StateIndex>(at_->b)) ? 1 : 0);
        case FindPlayer: return give(toScalar(findPlayer(runtime_, Symbol::at(at_->c))));
        case GetStored: return isHeld() && give(cast().properties[slot()].cells[at_->c]);
        case SetStored: return isHeld() && setStored();
        case GetEdge: return isHeld() && give(edgeOf(boxOf(*runtime_.world, slot()), property()));
        case SetAnimation: return isHeld() && playsAlready() && goOn();
        case SetFrame: return isHeld() && showsAlready() && goOn();
        case GetVariable: return isHeld() && get(variableOfPlayer());
        case SetVariable: return isHeld() && set(variableOfPlayer());
        case GetSceneVariable: return get(variableOfScene());
        case Call: return callBuiltin(runtime_, plain()) && goOn();
        case CallFunction: goTo(enterFunction(runtime_, plain(), index() + 1)); return true;
        case Leave: goTo(leaveFunction(runtime_, plain())); return true;
        }
        __builtin_unreachable();
    }

private:
    double& a() const { return runtime_.numbers[at_->bankOfA][at_->a]; }
    double b() const { return runtime_.numbers[at_->bankOfB][at_->b]; }
    double c() const { return runtime_.numbers[at_->bankOfC][at_->c]; }
    Value& objectA() const { return runtime_.objects[at_->bankOfA][at_->a]; }
    Value& objectB() const { return runtime_.objects[at_->bankOfB][at_->b]; }
    const Instruction& plain() const { return runtime_.program->instructions[index()]; }

    bool goOn() {
        ++at_;
        return true;
    }

    bool give(double result) {
        if (!std::isfinite(result)) [[unlikely]]
            return false;
        a() = result;
        return goOn();
    }

    bool jumpIf(bool holds) {
        // A branch, which the processor can guess, and not a sum, for which it would wait.
        if (holds) [[unlikely]] {
            at_ += at_->a;
            return true;
        }
        return goOn();
    }

    bool loop() {
        if (runtime_.passes >= limits::loopPasses) [[unlikely]]
            return false;
        ++runtime_.passes;
        at_ += at_->a;
        return true;
    }

    bool moveObject() {
        objectA() = objectB();
        return goOn();
    }

    bool release() {
        std::fill(&objectB(), &objectB() + (at_->c - at_->b), Value());
        return goOn();
    }

    [[gnu::always_inline]] bool getItem(const Value& whole) {
        const Value* item = itemOf(whole, c());
        if (!item || !isScalarOf(*item, at_->scalar)) [[unlikely]]
            return false;
        a() = item->number();
        return goOn();
    }

    bool isFreeToChange(const Value& whole) const { return hasItems(whole) && runtime_.copies.isOwn(whole.heap()); }

    bool setItem() {
        Value& whole = objectB();
        const bool holdsSuch = whole.type().isList() ? whole.type().base == at_->scalar : plain().flag;
        const Value* item = holdsSuch && isFreeToChange(whole) ? itemOf(whole, c()) : nullptr;
        if (!item || !isScalarOf(*item, at_->scalar))
            return false;
        const_cast<Value&>(*item) = Value(item->type(), a());
        return goOn();
    }

    [[gnu::always_inline]] const Value* reach() {
        const Value* item = hasItems(objectB()) ? itemOf(objectB(), c()) : nullptr;
        if (item) [[likely]] {
            runtime_.reach(*item);
            goOn();
        }
        return item;
    }

    bool reachAndGet() {
        const Value* row = reach();
        return row && row->type().isList() && getItem(*row);
    }

    // Of the player b.
    Cast& cast() const { return runtime_.world->cast; }
    bool isHeld() const { return cast().holds(toPlayer(b())); }
    Slot slot() const { return toPlayer(b()).slot; }
    Property property() const { return static_cast<Property>(at_->c); }

    bool setStored() {
        WorldState& world = *runtime_.world;
        cast().properties[slot()][property()] = a();
        if (property() > Property::Y && !cast().identities[slot()].isMover)
            noteProperties(world, world.stageOf(slot()), slot());
        runtime_.places.noteChange(slot());
        return goOn();
    }

    bool playsAlready() const {
        const Animation* playing = animationOf(*runtime_.world, cast().properties[slot()]);
        return playing && playing->name == objectA().text();
    }

    bool showsAlready() const {
        const PropertyRow& row = cast().properties[slot()];
        return row[Property::Frame] == a() && row[Property::Animation] < 0;
    }

    double* scalarIn(const Kind& kind, Mind& mind) const {
        const Variable* variable = kind.variable(Symbol::at(at_->c));
        return variable && variable->type == at_->scalar ? &mind.variables.numbers[variable->cell] : nullptr;
    }

    double* variableOfPlayer() const { return scalarIn(runtime_.world->kindOf(slot()), cast().minds[slot()]); }

    double* variableOfScene() const {
        Stage& stage = *runtime_.actor.stage;
        return scalarIn(*runtime_.world->code->scenes[stage.scene.index()].director, stage.director);
    }

    bool get(const double* cell) { return cell && give(*cell); }

    bool set(double* cell) {
        if (cell)
            *cell = a();
        return cell && goOn();
    }

    Runtime& runtime_;
    const Quick* at_;
};

[[noreturn]] void blame(Runtime& runtime, Fault& stop, std::uint32_t instruction) {
    stop.site = runtime.program->sites[instruction];
    stop.inCode = true;
    noteCalls(runtime, stop);
    throw;
}

[[gnu::noinline]] double interpretPlainly(Runtime& runtime, std::uint32_t at) {
    try {
        while (at != 0 && runtime.program->instructions[at].op != Op::Return)
            at = carryOut(runtime, at);
        return at == 0 ? 0 : runtime.number(runtime.program->instructions[at].b);
    } catch (Fault& stop) {
        blame(runtime, stop, at);
    }
}

} // namespace

double interpret(Runtime& runtime, std::uint32_t entry) {
    if (!runtime.quickCode) [[unlikely]]
        return interpretPlainly(runtime, entry);
    QuickRunner runner(runtime, entry);
    try {
        while (true) {
            while (runner.step()) {
            }
            if (runner.hasReturned())
                return runner.result();
            const std::uint32_t next = carryOut(runtime, runner.index());
            if (next == 0)
                return 0;
            runner.goTo(next);
        }
    } catch (Fault& stop) {
        blame(runtime, stop, runner.index());
    }
}

} // namespace footlight
