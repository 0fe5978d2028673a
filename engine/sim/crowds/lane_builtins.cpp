// The built-ins that lanes can call.

#include "engine/sim/crowds/lane_translator.h"

namespace footlight {
namespace {

using Node = LaneGraph::Node;
using Source = Reading::Source;

std::optional<LaneOp> laneOpOf(Builtin builtin) {
    switch (builtin) {
    case Builtin::Abs: return LaneOp::Abs;
    case Builtin::Min: return LaneOp::Min;
    case Builtin::Max: return LaneOp::Max;
    case Builtin::Clamp: return LaneOp::Clamp;
    case Builtin::Floor: return LaneOp::Floor;
    case Builtin::Ceil: return LaneOp::Ceil;
    case Builtin::Round: return LaneOp::Round;
    case Builtin::Sign: return LaneOp::Sign;
    case Builtin::Sqrt: return LaneOp::Sqrt;
    case Builtin::Sin: return LaneOp::Sin;
    case Builtin::Atan2: return LaneOp::Atan2;
    case Builtin::Lerp: return LaneOp::Lerp;
    case Builtin::Approach: return LaneOp::Approach;
    default: return std::nullopt;
    }
}

/// Whether it changes nothing, and gives every player of a scene the same for the same arguments.
bool isAlikeForAll(Builtin builtin) {
    using enum Builtin;
    const BuiltinInfo::Form form = describe(builtin).form;
    if (form == BuiltinInfo::Form::Value)
        return builtin != Arg && builtin != Other && builtin != NormalX && builtin != NormalY;
    return form == BuiltinInfo::Form::Setting || builtin == Held || builtin == Axis || builtin == Count;
}

} // namespace

Node LaneTranslator::callBuiltin(LanePath& path, std::uint32_t at, const Frame& frame) {
    const Instruction& in = code_.program.instructions[at];
    const auto builtin = static_cast<Builtin>(in.c.index());
    if (quickCode_[at].op == QuickOp::InOwnState)
        return std::ranges::count(machine.active, static_cast<StateIndex>(quickCode_[at].b)) ? graph.yes() : graph.no();

    std::vector<Node> given;
    bool areConstant = true;
    for (const Argument* argument = &code_.program.arguments[in.b.index()]; argument->type != Type::Base::Nothing;
         ++argument) {
        if (!argument->type.isScalar())
            return {};
        areConstant &= static_cast<Bank>(argument->operand.bank()) == Bank::Constant;
        given.push_back(number(path, argument->operand, frame));
    }
    const std::optional<LaneOp> op = laneOpOf(builtin);
    if (op == LaneOp::Min || op == LaneOp::Max) {
        for (const Node next : std::span(given).subspan(1))
            given[0] = graph.apply(*op, given[0], next);
        return given[0];
    }
    if (op) {
        given.resize(3);
        return graph.calculate(path.mask, *op, given[0], given[1], given[2]);
    }

    const auto squareAlong = [&](Property axis) {
        const Node from = propertyOf(path, given[0], axis);
        const Node gap = graph.calculate(path.mask, LaneOp::Subtract, from, propertyOf(path, given[1], axis));
        return graph.calculate(path.mask, LaneOp::Multiply, gap, gap);
    };
    switch (builtin) {
    case Builtin::Cos: {
        const Node turn = graph.calculate(path.mask, LaneOp::Remainder, given[0], graph.constant(360));
        const Node rest = graph.apply(LaneOp::Subtract, graph.constant(90), graph.apply(LaneOp::Abs, turn));
        return graph.apply(LaneOp::Sin, rest);
    }
    case Builtin::Self: return self();
    case Builtin::Exists: return graph.read({Source::Exists}, given[0]);
    case Builtin::Distance: {
        const Node across = squareAlong(Property::X);
        const Node sum = graph.calculate(path.mask, LaneOp::Add, across, squareAlong(Property::Y));
        return graph.calculate(path.mask, LaneOp::Sqrt, sum);
    }
    case Builtin::StateTicks: {
        const auto position = std::ranges::find(machine.atStart, state_) - machine.atStart.begin();
        return state_ == machine.entered
                   ? graph.no()
                   : graph.read({Source::StateTicks, static_cast<std::uint32_t>(position), machine.index});
    }
    default: return areConstant && isAlikeForAll(builtin) ? checked(path, {Source::Instruction, at}) : Node();
    }
}

} // namespace footlight
