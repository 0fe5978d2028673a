// Choices, loops, and steps that run side by side.

#include "engine/cues/compiler/routine_compiler.h"

#include <utility>

namespace footlight {

void RoutineCompiler::ifBlock(const Json& block) {
    const FrameSize before = out_.mark();
    Jumps otherwise;
    withExpression(block["if"], [&](const Syntax& condition) { branch(condition, false, otherwise); });
    out_.empty(before);
    const bool wasReachable = isReachable_;
    this->block(block["then"]);
    const bool endsThen = std::exchange(isReachable_, wasReachable);
    if (block["else"]) {
        const std::uint32_t end = out_.jump();
        out_.land(otherwise);
        out_.empty(before);
        this->block(block["else"]);
        otherwise = {end};
    }
    isReachable_ |= endsThen;
    out_.land(otherwise);
}

void RoutineCompiler::whileBlock(const Json& block) {
    const std::uint32_t start = out_.here();
    const FrameSize before = out_.mark();
    Jumps done;
    withExpression(block["while"], [&](const Syntax& condition) { branch(condition, false, done); });
    out_.empty(before);
    const Jumps breaks = loopBody(block["do"]);
    out_.site = siteOf(*scope_.file, *block.member("while"));
    out_.loopTo(start);
    out_.land(done);
    out_.land(breaks);
    if (breaks.empty() && (block["while"].text == "true" || block["while"].booleanOr(false)))
        isReachable_ = false;
}

void RoutineCompiler::countedBlock(const Json& block, bool overList) {
    const Json& head = *block.member(overList ? "each" : "repeat");
    const Term pass = out_.local(Base::Number);
    const Term passes = out_.local(Base::Number);
    Term items = overList ? out_.local({Base::Any, 1}) : Term();
    const FrameSize before = out_.mark();
    withExpression(head, [&](const Syntax& syntax) {
        if (!overList) {
            const std::array count{expect(syntax, Base::Number)};
            out_.move(passes, emitCall(Builtin::Floor, count, Base::Number).operand);
            return;
        }
        if (block["as"])
            context_.findings.heldTexts.hold(block["as"].text, syntax);
        Term given = value(syntax, {.isNoPlayer = true});
        if (given.type == Base::Text || given.type == Base::Markup) {
            const std::array parts{convert(given, Base::Text, syntax.span), out_.constant(Base::Text, Value(""))};
            given = emitCall(Builtin::Split, parts, {Base::Text, 1});
        }
        items.source = given.type.isList() ? given.source : ValueSource();
        items.type = given.type.isList() && given.type.base != Base::Nothing ? given.type : items.type;
        out_.noteType(items);
        out_.move(items, convert(given, items.type, syntax.span).operand);
        out_.move(passes, emitCall(Builtin::Len, std::array{items}, Base::Number).operand);
    });
    out_.release(before);
    out_.move(pass, out_.number(0).operand);

    const std::uint32_t start = out_.here();
    const std::uint32_t done = out_.jump(Op::JumpIfLess, false, pass.operand, passes.operand);
    Term current = out_.local(overList ? items.type.item() : Base::Number);
    current.source = expectations_.lets.declare(items.source);
    if (overList)
        out_.emit({Op::GetItem, false, current.type, current.operand, items.operand, pass.operand});
    else
        out_.move(current, pass.operand);
    const Json& name = block["as"];
    if (name && !isIdentifier(name.text))
        context_.findings.error("'%1' cannot be a name in cues"_msg(name.text), siteOf(*scope_.file, name));
    lets_.push_back({.name = name.text, .term = current, .copiedFrom = overList ? head.text : ""});
    const Jumps breaks = loopBody(block["do"]);
    lets_.pop_back();

    out_.site = siteOf(*scope_.file, head);
    out_.emit({.op = Op::Add, .a = pass.operand, .b = pass.operand, .c = out_.number(1).operand});
    out_.loopTo(start);
    out_.land({done});
    out_.land(breaks);
}

Jumps RoutineCompiler::loopBody(const Json& actions) {
    const bool wasReachable = isReachable_;
    loops_.push_back({out_.mark()});
    block(actions);
    Loop loop = std::move(loops_.back());
    loops_.pop_back();
    out_.land(loop.continues);
    isReachable_ = wasReachable;
    return std::move(loop.breaks);
}

void RoutineCompiler::leavePass(const Syntax& jump) {
    if (loops_.empty())
        refuse(branchDepth_ > 0 ? "'%1' cannot leave a 'together'"_msg(jump.text)
                                : "'%1' belongs inside a 'repeat', an 'each' or a 'while'"_msg(jump.text),
               at(jump.span));
    Loop& loop = loops_.back();
    out_.empty(loop.locals);
    (jump.text == "break" ? loop.breaks : loop.continues).push_back(out_.jump());
}

/// The branches share the locals of the code around them, so each gets cells of its own among those.
void RoutineCompiler::togetherBlock(const Json& block) {
    const Site site = keySiteOf(*scope_.file, *block.member("together"));
    if (!mayTakeTime_)
        context_.findings.error("'%1' takes time, so it belongs among a state's steps"_msg("together"), site);
    found_.acts = found_.takesTime = true;
    std::vector<Loop> outerLoops = std::exchange(loops_, {});
    ++branchDepth_;
    const std::uint32_t past = out_.jump();
    std::vector<Argument> entries;
    for (const Json& branch : block["together"].items) {
        out_.keepAll();
        entries.push_back({Operand::immediate(out_.here()), Base::Number});
        const std::uint32_t outer = std::exchange(out_.branch, out_.here());
        this->block(branch);
        out_.branch = outer;
        out_.emit({.op = Op::Return});
    }
    --branchDepth_;
    loops_ = std::move(outerLoops);
    out_.land({past});
    out_.site = site;
    if (mayTakeTime_)
        out_.emit({.op = Op::Together, .b = out_.arguments(entries), .c = Operand::immediate(entries.size())});
}

} // namespace footlight
