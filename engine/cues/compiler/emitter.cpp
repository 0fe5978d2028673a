#include "engine/cues/compiler/emitter.h"

#include "engine/cues/builtins.h"

#include <algorithm>
#include <utility>

namespace footlight {
namespace {

bool mayComeFromList(const Instruction& call) {
    const auto builtin = static_cast<Builtin>(call.c.index());
    return builtin == Builtin::Pick || builtin == Builtin::Pop || builtin == Builtin::Slice ||
           builtin == Builtin::Filled;
}

} // namespace

void Emitter::notePause(const Instruction& instruction) {
    const FunctionCall* call = instruction.op == Op::CallFunction ? &program_.calls[instruction.c.index()] : nullptr;
    const bool isTimed = instruction.op == Op::Call &&
                         describe(static_cast<Builtin>(instruction.c.index())).form == BuiltinInfo::Form::TimedAction;
    if (!isTimed && instruction.op != Op::Together && !(call && call->takesTime))
        return;
    Pause& pause = program_.pauses.emplace_back(Pause{here(), {entry_}, branch});
    const auto add = [&](const std::vector<Type>& types, std::uint32_t count) {
        for (std::uint32_t index = 0; index < count; ++index) {
            if (types[index] != Type::Base::Nothing)
                pause.locals.push_back({index, types[index]});
        }
    };
    add(numberTypes_, (call ? call->used : used_).numbers);
    add(objectTypes_, (call ? call->used : used_).objects);
}

void Emitter::emit(Instruction instruction) {
    notePause(instruction);
    program_.instructions.push_back(instruction);
    program_.sites.push_back(site);
    justProduced_.reset();
}

Term Emitter::produce(Instruction instruction, Type result) {
    const std::uint32_t sharing = sharing_;
    const Term term = local(result);
    // What these give is new, or is held elsewhere for as long.
    if (const Op op = instruction.op;
        op == Op::Box || op == Op::Format || op == Op::GetProperty || (op == Op::Call && !mayComeFromList(instruction)))
        sharing_ = sharing;
    instruction.a = term.operand;
    emit(instruction);
    justProduced_ = term;
    return term;
}

void Emitter::move(Term to, Operand from) {
    // The instruction that made the value can put it in its place at once.
    if (justProduced_ && justProduced_->operand == from && justProduced_->type.isScalar() == to.type.isScalar()) {
        program_.instructions.back().a = to.operand;
        justProduced_.reset();
    } else {
        emit({.op = to.type.isScalar() ? Op::Move : Op::MoveObject, .a = to.operand, .b = from});
    }
}

Term Emitter::kept(Term term) {
    if (term.operand.bank() != static_cast<std::uint32_t>(Bank::Constant)) {
        const Term copy = local(term.type);
        move(copy, std::exchange(term.operand, copy.operand));
    }
    return term;
}

std::vector<Argument> Emitter::takeBackParts(Term text) {
    const Instruction last = program_.instructions.back();
    if (!justProduced_ || justProduced_->operand != text.operand || last.op != Op::Format ||
        last.type != Type::Base::Text)
        return {};
    const auto first = program_.arguments.begin() + last.b.index();
    std::vector<Argument> parts(first, first + last.c.index());
    program_.arguments.resize(last.b.index());
    program_.instructions.pop_back();
    program_.sites.pop_back();
    justProduced_.reset();
    return parts;
}

std::uint32_t Emitter::jump(Op op, bool when, Operand b, Operand c) {
    emit({.op = op, .flag = when, .b = b, .c = c});
    return here() - 1;
}

void Emitter::land(const Jumps& jumps) {
    for (const std::uint32_t from : jumps)
        program_.instructions[from].a = Operand::immediate(here());
    justProduced_.reset();
}

void Emitter::loopTo(std::uint32_t target) {
    emit({.op = Op::Loop, .a = Operand::immediate(target)});
}

Term Emitter::local(Type type) {
    const std::uint32_t index = (type.isScalar() ? used_.numbers : used_.objects)++;
    largest_ = {std::max(largest_.numbers, used_.numbers), std::max(largest_.objects, used_.objects)};
    if (!type.isScalar() && type != Type::Base::Markup)
        sharing_ = std::max(sharing_, used_.objects);
    const Term term{{Bank::Local, index}, type};
    noteType(term);
    return term;
}

void Emitter::noteType(Term local) {
    std::vector<Type>& types = local.type.isScalar() ? numberTypes_ : objectTypes_;
    types.resize(std::max<std::size_t>(types.size(), local.operand.index() + 1));
    types[local.operand.index()] = local.type;
}

void Emitter::keepAll() {
    numberTypes_.resize(used_.numbers);
    objectTypes_.resize(used_.objects);
    used_ = largest_;
    numberTypes_.resize(used_.numbers);
    objectTypes_.resize(used_.objects);
}

void Emitter::empty(FrameSize mark) {
    if (sharing_ > mark.objects)
        emit({.op = Op::Release, .b = Operand::immediate(mark.objects), .c = Operand::immediate(sharing_)});
}

void Emitter::release(FrameSize mark) {
    empty(mark);
    sharing_ = std::min(sharing_, mark.objects);
    rewind(mark);
}

Term Emitter::constant(Type type, Value value) {
    return {{Bank::Constant, program_.constants.add(type, std::move(value))}, type};
}

std::optional<double> Emitter::constantNumber(Term term) const {
    if (term.operand.bank() != static_cast<std::uint32_t>(Bank::Constant) || !term.type.isScalar())
        return std::nullopt;
    return program_.constants.numbers[term.operand.index()];
}

Operand Emitter::arguments(std::span<const Argument> list) {
    const std::size_t first = program_.arguments.size();
    program_.arguments.insert(program_.arguments.end(), list.begin(), list.end());
    program_.arguments.emplace_back();
    return Operand::immediate(first);
}

Operand Emitter::arguments(std::span<const Term> terms) {
    std::vector<Argument> list;
    for (const Term& term : terms)
        list.push_back({term.operand, term.type});
    return arguments(list);
}

Operand Emitter::functionCall(FunctionCall call) {
    program_.calls.push_back(call);
    return Operand::immediate(program_.calls.size() - 1);
}

Routine Emitter::finish(Operand result) {
    emit({.op = Op::Return, .b = result});
    FrameSize& largest = program_.largestFrame;
    largest = {std::max(largest.numbers, largest_.numbers), std::max(largest.objects, largest_.objects)};
    return {entry_};
}

} // namespace footlight
