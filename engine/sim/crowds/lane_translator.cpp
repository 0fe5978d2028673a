#include "engine/sim/crowds/lane_translator.h"

#include "engine/sim/code/plain_instructions.h"

namespace footlight {
namespace {

using Node = LaneGraph::Node;
using Source = Reading::Source;
using CellPlace = LaneCell::Place;

constexpr int deepestCall = 6;
constexpr std::size_t mostValues = 600;

std::optional<LaneCell> cellOf(Operand operand, FrameSize base) {
    switch (static_cast<Bank>(operand.bank())) {
    case Bank::Local: return LaneCell{CellPlace::Local, base.numbers + operand.index()};
    case Bank::Own: return LaneCell{CellPlace::Variable, operand.index()};
    case Bank::Property: return LaneCell{CellPlace::Property, operand.index()};
    default: return std::nullopt;
    }
}

} // namespace

Node LaneTranslator::run(LanePath& path, Routine routine, StateIndex state) {
    if (!routine)
        return graph.yes();
    state_ = state;
    walk(path, routine.entry, {});
    const Node result = valueOf(path, {CellPlace::Result});
    path.cells.erase(path.cells.lower_bound({CellPlace::Result}), path.cells.end());
    return result;
}

LanePath LaneTranslator::split(LanePath& path, Node truth) {
    LanePath taken{graph.both(path.mask, graph.truthOf(truth)), path.cells};
    path.mask = graph.without(path.mask, taken.mask);
    return taken;
}

void LaneTranslator::join(LanePath& path, LanePath other) {
    if (other.mask == graph.no())
        return;
    if (path.mask == graph.no()) {
        path = std::move(other);
        return;
    }
    for (const auto& [cell, value] : other.cells)
        path.cells.emplace(cell, cell.place >= CellPlace::Result ? value : valueOf(path, cell));
    for (auto& [cell, value] : path.cells) {
        if (cell.place < CellPlace::Result || other.cells.contains(cell))
            value = graph.select(other.mask, valueOf(other, cell), value);
    }
    path.mask = graph.either(path.mask, other.mask);
}

void LaneTranslator::giveUp(LanePath& path) {
    graph.giveUp(std::exchange(path.mask, graph.no()));
}

void LaneTranslator::spendPass(LanePath& path) {
    const Node passes = graph.apply(LaneOp::Add, valueOf(path, {CellPlace::Passes}), graph.yes());
    path.cells[{CellPlace::Passes}] = passes;
}

Node LaneTranslator::valueOf(const LanePath& path, LaneCell cell) {
    if (const auto assigned = path.cells.find(cell); assigned != path.cells.end())
        return assigned->second;
    if (cell.place > CellPlace::Variable)
        return graph.no();
    return graph.read({cell.place == CellPlace::Property ? Source::OwnProperty : Source::OwnVariable, cell.index});
}

Node LaneTranslator::number(const LanePath& path, Operand operand, const Frame& frame) {
    if (const std::optional<LaneCell> cell = cellOf(operand, frame.base))
        return valueOf(path, *cell);
    return isIn(operand, Bank::Game) ? graph.read({Source::GameVariable, operand.index()})
                                     : graph.constant(code_.program.constants.numbers[operand.index()]);
}

Node LaneTranslator::textOf(const LanePath& path, Operand operand, const Frame& frame) {
    if (isIn(operand, Bank::Constant))
        return code_.program.constants.objects[operand.index()].isText() ? graph.constant(operand.index()) : Node();
    const auto held = path.cells.find({CellPlace::LocalText, frame.base.objects + operand.index()});
    return isIn(operand, Bank::Local) && held != path.cells.end() ? held->second : Node();
}

Node LaneTranslator::checked(const LanePath& path, const Reading& reading, Node argument) {
    const Node value = graph.read(reading, argument);
    graph.requireFinite(path.mask, value);
    return value;
}

/// Jumps lead forwards, so all the paths to an instruction are known by the time that it is the first that waits.
void LaneTranslator::walk(LanePath& path, std::uint32_t entry, const Frame& frame) {
    std::map<std::uint32_t, LanePath> waiting;
    const auto sendTo = [&](std::uint32_t at, LanePath going) {
        if (going.mask != graph.no())
            join(waiting.emplace(at, LanePath{graph.no()}).first->second, std::move(going));
    };
    sendTo(entry, std::exchange(path, {graph.no()}));
    while (!waiting.empty()) {
        auto [at, here] = std::move(*waiting.begin());
        waiting.erase(waiting.begin());
        const Instruction& in = code_.program.instructions[at];
        bool isKnown = instructionsLeft_ > 0 && graph.size() < mostValues;
        instructionsLeft_ -= isKnown ? 1 : 0;
        if (isKnown && (in.op == Op::Return || in.op == Op::Leave)) {
            const bool gives = in.op == Op::Return || frame.result != Type::Base::Nothing;
            if (gives && (in.op == Op::Return || in.type == frame.result))
                here.cells[{CellPlace::Result}] = number(here, in.b, frame);
            else if (gives)
                giveUp(here);
            join(path, std::move(here));
            continue;
        }
        if (isKnown && isJump(in.op)) {
            const Node holds = in.a.index() > at ? test(here, in, frame) : Node();
            isKnown = static_cast<bool>(holds);
            if (isKnown) {
                LanePath taken = split(here, holds);
                if (!in.flag && in.op != Op::Jump)
                    std::swap(taken, here);
                sendTo(in.a.index(), std::move(taken));
            }
        } else if (isKnown) {
            isKnown = perform(here, at, frame);
        }
        if (!isKnown)
            giveUp(here);
        sendTo(at + 1, std::move(here));
    }
}

Node LaneTranslator::lacks(Node player, Source source) {
    const Node isNull = graph.apply(LaneOp::Equal, player, graph.constant(nullScalar));
    return graph.without(graph.without(graph.yes(), isNull), graph.truthOf(graph.read({source}, player)));
}

Node LaneTranslator::test(LanePath& path, const Instruction& in, const Frame& frame) {
    const auto b = [&] { return number(path, in.b, frame); };
    const auto compare = [&](LaneOp op) { return graph.apply(op, b(), number(path, in.c, frame)); };
    switch (in.op) {
    case Op::Jump: return graph.yes();
    case Op::JumpIfTrue: return b();
    case Op::JumpIfLess: return compare(LaneOp::Less);
    case Op::JumpIfAtMost: return compare(LaneOp::AtMost);
    case Op::JumpIfEqual: return compare(LaneOp::Equal);
    case Op::JumpIfRemoved: return b() == self() ? graph.no() : lacks(b(), Source::Exists);
    case Op::JumpIfGone: return b() == self() ? graph.no() : lacks(b(), Source::IsHeld);
    case Op::JumpIfSamePlayer: {
        const Node oneIsNull = graph.apply(LaneOp::Equal, compare(LaneOp::Min), graph.constant(nullScalar));
        return graph.either(compare(LaneOp::Equal), graph.both(oneIsNull, lacks(compare(LaneOp::Max), Source::Exists)));
    }
    default: return {};
    }
}

bool LaneTranslator::perform(LanePath& path, std::uint32_t at, const Frame& frame) {
    const Instruction& in = code_.program.instructions[at];
    switch (quickCode_[at].op) {
    case QuickOp::Release: return true;
    case QuickOp::CallFunction: return callFunction(path, in, frame);
    case QuickOp::SetAnimation: return keepAnimation(path, in, frame);
    case QuickOp::MoveObject: {
        const Node text = isIn(in.a, Bank::Local) ? textOf(path, in.b, frame) : Node();
        if (text)
            path.cells[{CellPlace::LocalText, frame.base.objects + in.a.index()}] = text;
        return static_cast<bool>(text);
    }
    default: {
        const std::optional<LaneCell> cell = cellOf(in.a, frame.base);
        const Node value = cell ? evaluate(path, at, frame) : Node();
        if (value)
            path.cells[*cell] = value;
        return static_cast<bool>(value);
    }
    }
}

bool LaneTranslator::keepAnimation(LanePath& path, const Instruction& in, const Frame& frame) {
    const Node name = number(path, in.b, frame) == self() ? textOf(path, in.a, frame) : Node();
    if (!name)
        return false;
    LanePath unchanged = split(path, graph.read({Source::Plays}, name));
    giveUp(path);
    path = std::move(unchanged);
    return true;
}

bool LaneTranslator::callFunction(LanePath& path, const Instruction& in, const Frame& frame) {
    const FunctionCall& site = code_.program.calls[in.c.index()];
    const std::optional<LaneCell> target = cellOf(in.a, frame.base);
    const bool gives = in.type != Type::Base::Nothing;
    if (!mayCall_ || site.target != FunctionCall::Target::Self || frame.depth == deepestCall ||
        (gives && (!in.type.isScalar() || !target)))
        return false;
    const Function& function = code_[site.function];
    const std::vector<FunctionParameter>& parameters = function.signature.parameters;
    const Frame inner{
        {frame.base.numbers + site.used.numbers, frame.base.objects + site.used.objects}, frame.depth + 1, in.type};
    std::uint32_t count = 0;
    for (const Argument* given = &code_.program.arguments[in.b.index()]; given->type != Type::Base::Nothing; ++given) {
        if (count == parameters.size() || !given->type.isScalar() || given->type != parameters[count].type)
            return false;
        const Node value = number(path, given->operand, frame);
        path.cells[{CellPlace::Local, inner.base.numbers + count++}] = value;
    }
    spendPass(path);
    walk(path, function.entries[count].entry, inner);
    const Node result = valueOf(path, {CellPlace::Result});
    if (gives)
        path.cells[*target] = result;
    return true;
}

Node LaneTranslator::evaluate(LanePath& path, std::uint32_t at, const Frame& frame) {
    const Instruction& in = code_.program.instructions[at];
    const auto b = [&] { return number(path, in.b, frame); };
    const auto calculate = [&](LaneOp op) { return graph.calculate(path.mask, op, b(), number(path, in.c, frame)); };
    switch (in.op) {
    case Op::Move: return b();
    case Op::Add: return calculate(LaneOp::Add);
    case Op::Subtract: return calculate(LaneOp::Subtract);
    case Op::Multiply: return calculate(LaneOp::Multiply);
    case Op::Divide: return calculate(LaneOp::Divide);
    case Op::Modulo: return calculate(LaneOp::Modulo);
    case Op::Call: return in.type.isScalar() && !in.flag ? callBuiltin(path, at, frame) : Node();
    default: break;
    }
    const auto property = static_cast<Property>(in.c.index());
    switch (quickCode_[at].op) {
    case QuickOp::FindPlayer:
    case QuickOp::GetSceneVariable: return checked(path, {Source::Instruction, at});
    case QuickOp::GetStored: return propertyOf(path, b(), property);
    case QuickOp::GetEdge: return edgeOf(path, b(), property);
    case QuickOp::GetVariable: return checked(path, {Source::Variable, in.c.index(), 0, in.type.base}, b());
    default: return {};
    }
}

Node LaneTranslator::propertyOf(LanePath& path, Node player, Property property) {
    const auto index = static_cast<std::uint32_t>(property);
    return player == self() ? valueOf(path, {CellPlace::Property, index})
                            : checked(path, {Source::Property, index}, player);
}

Node LaneTranslator::edgeOf(LanePath& path, Node player, Property edge) {
    const bool isOwn = player == self();
    const auto mayChangeShape = [](const auto& assigned) {
        const LaneCell& cell = assigned.first;
        return cell.place == CellPlace::Property && cell.index > static_cast<std::uint32_t>(Property::Gravity);
    };
    if (isOwn && std::ranges::any_of(path.cells, mayChangeShape))
        return {};
    const auto index = static_cast<std::uint32_t>(edge);
    const Node offset = isOwn ? graph.read({Source::OwnEdge, index}) : graph.read({Source::Edge, index}, player);
    const Node origin = propertyOf(path, player, edge <= Property::Right ? Property::X : Property::Y);
    return graph.calculate(path.mask, LaneOp::Add, offset, origin);
}

} // namespace footlight
