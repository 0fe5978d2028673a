#include "engine/sim/code/interpreter.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/code/arithmetic.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/code/functions.h"
#include "engine/sim/code/plain_instructions.h"

#include <bit>

namespace footlight {
namespace {

using Quick = QuickInstruction;

/// More than any list's length unless the index is a whole number that is not negative.
[[gnu::always_inline]] inline std::uint64_t positionOf(double index) {
    // From here on, a double's last bits count the whole numbers.
    constexpr double wholeNumbers = 0x1p52;
    const double shifted = index + wholeNumbers;
    if (std::islessgreater(shifted - wholeNumbers, index)) [[unlikely]]
        return UINT64_MAX;
    return std::bit_cast<std::uint64_t>(shifted) - std::bit_cast<std::uint64_t>(wholeNumbers);
}

/// Calls `use` with one of its items or fields, if the index is that of one. Gives what that says, or else false.
[[gnu::always_inline]] inline bool withItem(const Value& whole, double index, auto use) {
    const std::span<const Value> items = whole.items();
    const std::uint64_t position = positionOf(index);
    if (position >= items.size()) [[unlikely]]
        return false;
    return use(items[position]);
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
    std::size_t op() const { return static_cast<std::size_t>(at_->op); }
    double result() const { return b(); }

    template <QuickOp op>
    [[gnu::always_inline]] bool step() {
        using enum QuickOp;
        switch (op) {
        case Plain:
        case Return: return false;
        case Move: return give(b());
        case MoveConstant: return put(at_->constant);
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
        case JumpIfSameText: return hasTexts() && jumpIf(areSameTexts());
        case JumpUnlessSameText: return hasTexts() && jumpIf(!areSameTexts());
        case JumpUnlessLocale: return jumpIf(runtime_.world->locale != static_cast<int>(at_->b));
        case JumpIfGone: return jumpIf(isGone(*runtime_.world, b()));
        case MoveObject: return moveObject();
        case Release: return release();
        case Length: return objectB().type().isList() && give(static_cast<double>(objectB().items().size()));
        case GetNumber: return objectB().type().isList() && getItem(objectB());
        case GetField: return hasItems(objectB()) && getItem(objectB());
        case GetObject: return objectB().type().isList() && getObject();
        case SetNumber: return setItem();
        case Reach: return reach();
        case ReachToChange: return isFreeToChange(objectB()) && reach();
        case ReachAndGetNumber: return reach() && objectB().type().isList() && getItem(objectB());
        case GetFromGrid: return getFromGrid() || give(b() + at_->constant);
        case Self: return put(toScalar(runtime_.self()));
        case GetOwnEdge: return giveSelf() && getEdge(runtime_.actor.slot);
        case SetOwnAnimation: return giveSelf() && playsAlready(runtime_.actor.slot) && goOn();
        case SetOwnFrame: return giveSelf() && showsAlready(runtime_.actor.slot) && goOn();
        case InOwnState: return put(runtime_.machine->find(static_cast<StateIndex>(at_->b)) ? 1 : 0);
        case FindPlayer: return put(toScalar(findPlayer(runtime_, Symbol::at(at_->c))));
        case GetStored: return isHeld() && give(cast().properties[slot()].cells[at_->c]);
        case SetStored: return isHeld() && setStored();
        case KeepStored: return isHeld() && arithmetic::isSame(cast().properties[slot()][property()], a()) && goOn();
        case GetEdge: return isHeld() && getEdge(slot());
        case SetAnimation: return isHeld() && playsAlready(slot()) && goOn();
        case SetFrame: return isHeld() && showsAlready(slot()) && goOn();
        case GetVariable: return isHeld() && get(variableOfPlayer());
        case SetVariable: return isHeld() && set(variableOfPlayer());
        case GetSceneVariable: return get(variableOfScene());
        case Call: return callBuiltin(runtime_, plain()) && goOn();
        case CallToAct: return reachOut() && callBuiltin(runtime_, plain()) && goOn();
        case Wait: return false;
        case CallFunction: goTo(enterFunction(runtime_, plain(), index() + 1)); return true;
        case Leave: goTo(leaveFunction(runtime_, plain())); return true;
        }
        return false;
    }

    /// Leaves one instruction to `carryOut`, and says whether the code goes on.
    bool stepPlainly() {
        runtime_.hasReachedOut |= at_->op != QuickOp::Wait;
        const std::uint32_t next = carryOut(runtime_, index());
        goTo(next);
        return next != 0;
    }

private:
    double& a() const { return runtime_.numbers[at_->bankOfA][at_->a]; }
    double b() const { return runtime_.numbers[at_->bankOfB][at_->b]; }
    double c() const { return runtime_.numbers[at_->bankOfC][at_->c]; }
    Value& objectA() const { return runtime_.objects[at_->bankOfA][at_->a]; }
    Value& objectB() const { return runtime_.objects[at_->bankOfB][at_->b]; }
    Value& objectC() const { return runtime_.objects[at_->bankOfC][at_->c]; }
    const Instruction& plain() const { return runtime_.program->instructions[index()]; }

    bool goOn() {
        ++at_;
        return true;
    }

    bool put(double finite) {
        a() = finite;
        return goOn();
    }

    bool give(double result) {
        if (!std::isfinite(result)) [[unlikely]]
            return false;
        return put(result);
    }

    bool reachOut() const { return runtime_.hasReachedOut = true; }

    bool hasTexts() const { return objectB().isText() && objectC().isText(); }

    bool areSameTexts() const {
        const std::string& text = objectB().text();
        if (text.size() != objectC().text().size())
            return false;
        runtime_.spendBytes(text.size());
        return text == objectC().text();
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
        return withItem(whole, c(),
                        [&](const Value& item) { return isScalarOf(item, at_->scalar) && put(item.number()); });
    }

    bool getObject() {
        return withItem(objectB(), c(), [&](const Value& item) {
            if (item.type() != plain().type)
                return false;
            // The list that holds it may be the very one that it replaces.
            objectA() = Value(item);
            return goOn();
        });
    }

    [[gnu::always_inline]] bool getFromGrid() {
        const Value& grid = runtime_.objects[at_[2].bankOfB][at_[2].b];
        if (grid.type().depth != 2 || grid.type().base != at_[3].scalar) [[unlikely]]
            return false;
        double* const locals = runtime_.numbers[static_cast<std::size_t>(Bank::Local)];
        const double down = locals[at_[0].b] + at_[0].constant;
        const double across = locals[at_[1].b] + at_[1].constant;
        return withItem(grid, down, [&](const Value& row) {
            return withItem(row, across, [&](const Value& item) {
                locals[at_[0].a] = down;
                locals[at_[1].a] = across;
                at_ += 3;
                put(item.number());
                // Cells are often summed.
                if (at_->op == QuickOp::Add)
                    give(arithmetic::add(b(), c()));
                return true;
            });
        });
    }

    bool isFreeToChange(const Value& whole) const { return hasItems(whole) && runtime_.copies.isOwn(whole.heap()); }

    bool setItem() {
        const Value& whole = objectB();
        const bool holdsSuch = whole.type().isList() ? whole.type().base == at_->scalar : plain().flag;
        return holdsSuch && isFreeToChange(whole) && withItem(whole, c(), [&](const Value& item) {
                   if (!isScalarOf(item, at_->scalar))
                       return false;
                   const_cast<Value&>(item) = Value(item.type(), a());
                   return goOn();
               });
    }

    bool reach() {
        return hasItems(objectB()) && withItem(objectB(), c(), [&](const Value& item) {
                   runtime_.reach(item);
                   return goOn();
               });
    }

    bool giveSelf() { return runtime_.actor.slot != noSlot && put(toScalar(cast().idOf(runtime_.actor.slot))); }
    bool getEdge(Slot player) { return give(edgeOf(boxOf(*runtime_.world, player), property())); }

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
        return reachOut() && goOn();
    }

    bool playsAlready(Slot player) const {
        const Animation* playing = animationOf(*runtime_.world, cast().properties[player]);
        return playing && playing->name == objectA().text();
    }

    bool showsAlready(Slot player) const {
        const PropertyRow& row = cast().properties[player];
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
        return cell && reachOut() && goOn();
    }

    Runtime& runtime_;
    const Quick* at_;
};

constexpr QuickOp opNumbered(std::size_t number) {
    return number < quickOpCount ? static_cast<QuickOp>(number) : QuickOp::Plain;
}

[[noreturn, gnu::noinline]] void blame(Runtime& runtime, Fault& stop, std::uint32_t instruction) {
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

// Each instruction ends in a jump of its own to the next, which a processor foresees far better than one for all.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-function-size)
#define FOR_EIGHT(EACH, n) EACH(n##0) EACH(n##1) EACH(n##2) EACH(n##3) EACH(n##4) EACH(n##5) EACH(n##6) EACH(n##7)
#define FOR_HALF(EACH, a, b, c, d) FOR_EIGHT(EACH, a) FOR_EIGHT(EACH, b) FOR_EIGHT(EACH, c) FOR_EIGHT(EACH, d)
#define FOR_EACH_OP(EACH) FOR_HALF(EACH, 00, 01, 02, 03) FOR_HALF(EACH, 04, 05, 06, 07)
#define ADDRESS(number) &&op##number,
#define STEP(number)                                                                                                   \
    op##number : if constexpr (opNumbered(number) == QuickOp::Return) return runner.result();                          \
    if (runner.step<opNumbered(number)>()) [[likely]]                                                                  \
        goto* steps[runner.op()];                                                                                      \
    goto plainly;

[[gnu::flatten]] double interpret(Runtime& runtime, std::uint32_t entry) {
    if (!runtime.quickCode) [[unlikely]]
        return interpretPlainly(runtime, entry);
    QuickRunner runner(runtime, entry);
    try {
        static const std::array steps{FOR_EACH_OP(ADDRESS)};
        static_assert(std::tuple_size_v<decltype(steps)> >= quickOpCount);
        goto* steps[runner.op()];
        FOR_EACH_OP(STEP)
    plainly:
        if (runner.stepPlainly())
            goto* steps[runner.op()];
        return 0;
    } catch (Fault& stop) {
        blame(runtime, stop, runner.index());
    }
}
// NOLINTEND(bugprone-macro-parentheses, readability-function-size)

} // namespace footlight
