#include "engine/sim/code/quick_code.h"

#include "engine/cues/state_query.h"
#include "engine/project/properties.h"
#include "engine/sim/code/plain_instructions.h"

namespace footlight {
namespace {

using enum Type::Base;

QuickInstruction quick(QuickOp op, Operand a, Operand b = {}, Operand c = {}) {
    return {op,
            Nothing,
            static_cast<std::uint8_t>(a.bank()),
            static_cast<std::uint8_t>(b.bank()),
            static_cast<std::uint8_t>(c.bank()),
            static_cast<std::int32_t>(a.index()),
            b.index(),
            c.index()};
}

QuickInstruction quickCall(const Program& program, const Instruction& in) {
    const auto builtin = static_cast<Builtin>(in.c.index());
    const Argument* const arguments = &program.arguments[in.b.index()];
    const auto ofArguments = [&](QuickOp op) { return quick(op, in.a, arguments[0].operand, arguments[1].operand); };
    switch (builtin) {
    case Builtin::Abs: return ofArguments(QuickOp::Abs);
    case Builtin::Floor: return ofArguments(QuickOp::Floor);
    case Builtin::Ceil: return ofArguments(QuickOp::Ceil);
    case Builtin::Sqrt: return ofArguments(QuickOp::Sqrt);
    case Builtin::Clamp: return ofArguments(QuickOp::Clamp);
    case Builtin::Len: return ofArguments(QuickOp::Length);
    case Builtin::Self: return quick(QuickOp::Self, in.a);
    case Builtin::Min:
    case Builtin::Max:
        if (arguments[2].type == Nothing)
            return ofArguments(builtin == Builtin::Min ? QuickOp::Min : QuickOp::Max);
        break;
    case Builtin::In:
        if (const Operand named = arguments[1].operand; isIn(named, Bank::Constant)) {
            const auto query = StateQuery::ofArgument(static_cast<int>(program.constants.numbers[named.index()]));
            if (const StateIndex* own = std::get_if<StateIndex>(&query.state))
                return quick(QuickOp::InOwnState, in.a, Operand::immediate(*own));
        }
        break;
    default: break;
    }
    using Form = BuiltinInfo::Form;
    const Form form = describe(builtin).form;
    if (form == Form::TimedAction)
        return {builtin == Builtin::Wait || builtin == Builtin::Tween ? QuickOp::Wait : QuickOp::Plain};
    return {in.flag || (form == Form::Action && builtin != Builtin::Raise) ? QuickOp::CallToAct : QuickOp::Call};
}

QuickOp quickPropertyOp(const Instruction& in) {
    const auto property = static_cast<Property>(in.c.index());
    if (in.op == Op::SetProperty && property == Property::Animation)
        return QuickOp::SetAnimation;
    if (!in.type.isScalar() || in.type != describe(property).type || in.flag)
        return QuickOp::Plain;
    if (in.op == Op::SetProperty && property == Property::Frame)
        return QuickOp::SetFrame;
    if (in.op == Op::SetProperty && property <= Property::Gravity)
        return QuickOp::SetStored;
    if (in.op == Op::SetProperty)
        return property >= Property::Visible && property <= Property::RepeatY ? QuickOp::KeepStored : QuickOp::Plain;
    if (property >= Property::Left && property <= Property::Bottom)
        return QuickOp::GetEdge;
    return in.c.index() < storedPropertyCount ? QuickOp::GetStored : QuickOp::Plain;
}

/// For those whose operands stay as they are.
QuickOp quickOpOf(const Instruction& in) {
    const auto ifScalar = [&](QuickOp op) { return in.type.isScalar() ? op : QuickOp::Plain; };
    switch (in.op) {
    case Op::Return: return QuickOp::Return;
    case Op::Move: return isIn(in.b, Bank::Constant) ? QuickOp::MoveConstant : QuickOp::Move;
    case Op::Add: return QuickOp::Add;
    case Op::Subtract: return QuickOp::Subtract;
    case Op::Multiply: return QuickOp::Multiply;
    case Op::Divide: return QuickOp::Divide;
    case Op::Modulo: return QuickOp::Modulo;
    case Op::Jump: return QuickOp::Jump;
    case Op::Loop: return QuickOp::Loop;
    case Op::JumpIfTrue: return in.flag ? QuickOp::JumpIfTrue : QuickOp::JumpIfFalse;
    case Op::JumpIfLess: return in.flag ? QuickOp::JumpIfLess : QuickOp::JumpUnlessLess;
    case Op::JumpIfAtMost: return in.flag ? QuickOp::JumpIfAtMost : QuickOp::JumpUnlessAtMost;
    case Op::JumpIfEqual: return in.flag ? QuickOp::JumpIfEqual : QuickOp::JumpUnlessEqual;
    case Op::JumpIfSame: return in.flag ? QuickOp::JumpIfSameText : QuickOp::JumpUnlessSameText;
    case Op::JumpIfLocale: return in.flag ? QuickOp::Plain : QuickOp::JumpUnlessLocale;
    case Op::JumpIfGone: return in.flag ? QuickOp::JumpIfGone : QuickOp::Plain;
    case Op::MoveObject: return QuickOp::MoveObject;
    case Op::Release: return QuickOp::Release;
    case Op::GetItem:
        return !in.type.isScalar() ? QuickOp::GetObject : in.flag ? QuickOp::GetField : QuickOp::GetNumber;
    case Op::SetItem: return ifScalar(QuickOp::SetNumber);
    case Op::ReachItem: return in.flag ? QuickOp::ReachToChange : QuickOp::Reach;
    case Op::FindPlayer: return QuickOp::FindPlayer;
    case Op::GetProperty:
    case Op::SetProperty: return quickPropertyOp(in);
    case Op::GetVariable: return ifScalar(QuickOp::GetVariable);
    case Op::SetVariable: return ifScalar(QuickOp::SetVariable);
    case Op::GetSceneVariable: return ifScalar(QuickOp::GetSceneVariable);
    case Op::CallFunction: return QuickOp::CallFunction;
    case Op::Leave: return QuickOp::Leave;
    default: return QuickOp::Plain;
    }
}

bool getsFromRow(const Program& program, std::span<const QuickInstruction> code, std::size_t at) {
    return at + 1 < code.size() && code[at].op == QuickOp::Reach && code[at + 1].op == QuickOp::GetNumber &&
           isIn(program.instructions[at + 1].b, Bank::Reached);
}

/// Whether it adds a constant to a local, or takes one away, and so gives the local that another uses as its index.
bool shiftsIndex(const Instruction& in, const Instruction& user) {
    return (in.op == Op::Add || in.op == Op::Subtract) && isIn(in.a, Bank::Local) && isIn(in.b, Bank::Local) &&
           isIn(in.c, Bank::Constant) && in.a == user.c;
}

bool getsFromGrid(const Program& program, std::span<const QuickInstruction> code, std::size_t at) {
    const Instruction* const in = &program.instructions[at];
    return getsFromRow(program, code, at + 2) && shiftsIndex(in[0], in[2]) && shiftsIndex(in[1], in[3]) &&
           in[0].a != in[1].a && in[0].a != in[1].b;
}

QuickOp ofSelf(QuickOp next) {
    switch (next) {
    case QuickOp::GetEdge: return QuickOp::GetOwnEdge;
    case QuickOp::SetAnimation: return QuickOp::SetOwnAnimation;
    case QuickOp::SetFrame: return QuickOp::SetOwnFrame;
    default: return QuickOp::Self;
    }
}

/// An instruction may do the work of those after it too. They stay, for any jump that leads to them.
void joinNeighbours(const Program& program, std::span<QuickInstruction> code) {
    for (std::size_t at = 0; at + 1 < code.size(); ++at) {
        const Instruction& in = program.instructions[at];
        const Instruction& next = program.instructions[at + 1];
        if (getsFromGrid(program, code, at)) {
            code[at].op = QuickOp::GetFromGrid;
            for (const std::size_t sum : {at, at + 1})
                code[sum].constant =
                    program.constants.numbers[code[sum].c] * (program.instructions[sum].op == Op::Add ? 1 : -1);
        } else if (getsFromRow(program, code, at)) {
            code[at].op = QuickOp::ReachAndGetNumber;
        } else if (code[at].op == QuickOp::Self && next.b == in.a) {
            code[at].op = ofSelf(code[at + 1].op);
        } else if (in.op == Op::Add && next.op == Op::Loop && code[next.a.index()].op == QuickOp::JumpUnlessLess &&
                   program.instructions[next.a.index()].b == in.a) {
            code[at].op = QuickOp::Count;
        }
    }
}

} // namespace

std::vector<QuickInstruction> quicken(const Program& program) {
    std::vector<QuickInstruction> code;
    code.reserve(program.instructions.size());
    for (const Instruction& in : program.instructions) {
        QuickInstruction made = in.op == Op::Call ? quickCall(program, in) : quick(quickOpOf(in), in.a, in.b, in.c);
        if (made.op >= QuickOp::Jump && made.op <= QuickOp::JumpIfGone)
            made.a -= static_cast<std::int32_t>(code.size());
        if (made.op == QuickOp::MoveConstant) {
            made.constant = program.constants.numbers[made.b];
            made.op = std::isfinite(made.constant) ? made.op : QuickOp::Plain;
        }
        made.scalar = in.type.base;
        code.push_back(made);
    }
    joinNeighbours(program, code);
    return code;
}

} // namespace footlight
