#include "engine/cues/compiler/routine_compiler.h"

namespace footlight {

void RoutineCompiler::block(const Json& list) {
    const std::size_t outerLets = lets_.size();
    const FrameSize outerLocals = out_.mark();
    for (const Json& item : list.items) {
        if (item)
            action(item);
    }
    lets_.resize(outerLets);
    out_.release(outerLocals);
}

void RoutineCompiler::action(const Json& action) {
    const FrameSize before = out_.mark();
    if (action.kind == Json::Kind::Text) {
        const Reading reading(*this, action.text, siteOf(*scope_.file, action));
        bool declares = false;
        context_.findings.attempt([&] {
            const Syntax syntax = parsed(parseStatement(action.text));
            declares = syntax.kind == Syntax::Kind::Let;
            statement(syntax);
        });
        if (declares)
            return;
    } else if (action.member("if")) {
        ifBlock(action);
    } else if (action.member("while")) {
        whileBlock(action);
    } else {
        countedBlock(action, action.member("each") != nullptr);
    }
    out_.release(before);
}

void RoutineCompiler::statement(const Syntax& syntax) {
    if (syntax.kind == Syntax::Kind::Let)
        declare(syntax);
    else if (syntax.kind == Syntax::Kind::Assignment)
        assign(syntax);
    else if (syntax.kind == Syntax::Kind::Call && callee(syntax).form != BuiltinInfo::Form::Function)
        call(syntax);
    else
        refuse("this does nothing; an action is an assignment, a call or a 'let'"_msg, at(syntax.span));
}

void RoutineCompiler::declare(const Syntax& let) {
    const FrameSize before = out_.mark();
    Term first{{}, Base::Any};
    // It is declared even if its value is at fault, so that its uses are not blamed as well.
    context_.findings.attempt([&] {
        const Term given = value(let.parts[0]);
        if (given.type.isList() && given.type.base == Base::Nothing)
            first = convert(given, {Base::Any, given.type.depth}, let.span);
        else
            first = convert(given, given.type == Base::Null ? Base::Player : given.type, let.span);
    });
    out_.rewind(before);
    Term variable = out_.local(first.type);
    variable.source = expectations_.lets.declare(first.source);
    out_.move(variable, first.operand);
    out_.land({}); // Nothing may redirect the instruction that has just filled it.
    out_.release(out_.mark());
    lets_.emplace_back(let.text, variable);
}

void RoutineCompiler::assign(const Syntax& assignment) {
    const std::uint32_t firstTemporary = out_.mark().objects;
    const Span span = assignment.parts[0].span;
    const Syntax& source = assignment.parts[1];
    Location target = locateTarget(assignment.parts[0]);
    if (acts(source))
        target = kept(target);
    const bool isCaption =
        target.kind == Location::Kind::Property && static_cast<Property>(target.id) == Property::Text;
    if (isCaption && assignment.text == "+=" && !acts(source)) {
        appendToCaption(target, source, span);
        return;
    }
    // Quoted text may be a name or have tags, if it is meant for the property that a variable hides.
    const Type hidden = target.hidden && target.hidden->isWritable() ? target.hidden->term.type : Type();
    const bool isForHidden = source.kind == Syntax::Kind::Text && (hidden == Base::Markup || hidden.isAsset());
    out_.site = at(span);
    Term result = assignment.text == "=" ? expect(source, wantedBy(isForHidden ? *target.hidden : target))
                                         : arithmetic(assignment.text[0], load(target), source, assignment.span);
    if (!isForHidden)
        result = convert(result, target.term.type, source.span);

    const bool mayAppend = target.term.type == Base::Text && target.isInPlace();
    std::vector<Argument> parts = mayAppend ? out_.takeBackParts(result) : std::vector<Argument>();
    if (parts.empty()) {
        store(target, result, span);
        return;
    }
    const Operand head = parts[0].operand;
    parts[0].isSpent = head.bank() == static_cast<std::uint32_t>(Bank::Local) && head.index() >= firstTemporary;
    change(target, span, [&](Term text) {
        out_.emit(
            {Op::FormatInto, false, Base::Text, text.operand, out_.arguments(parts), Operand::immediate(parts.size())});
    });
}

void RoutineCompiler::appendToCaption(const Location& text, const Syntax& tail, Span span) {
    out_.site = at(span);
    const Term markup = appended(out_.constant(Base::Markup, Value("")), tail);
    const Operand player = playerOf(text);
    const bool appends = true;
    out_.site = at(span);
    out_.emit({Op::SetProperty, appends, markup.type, markup.operand, player, Operand::immediate(text.id)});
}

void RoutineCompiler::ifBlock(const Json& block) {
    const FrameSize before = out_.mark();
    Jumps otherwise;
    withExpression(block["if"], [&](const Syntax& condition) { branch(condition, false, otherwise); });
    out_.empty(before);
    this->block(block["then"]);
    if (block["else"]) {
        const std::uint32_t end = out_.jump();
        out_.land(otherwise);
        out_.empty(before);
        this->block(block["else"]);
        otherwise = {end};
    }
    out_.land(otherwise);
}

void RoutineCompiler::whileBlock(const Json& block) {
    const std::uint32_t start = out_.here();
    const FrameSize before = out_.mark();
    Jumps done;
    withExpression(block["while"], [&](const Syntax& condition) { branch(condition, false, done); });
    out_.empty(before);
    this->block(block["do"]);
    out_.site = siteOf(*scope_.file, *block.member("while"));
    out_.loopTo(start);
    out_.land(done);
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
        const Term given = value(syntax, {.isNoPlayer = true});
        items.source = given.type.isList() ? given.source : ValueSource();
        items.type = given.type.isList() && given.type.base != Base::Nothing ? given.type : items.type;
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
    lets_.emplace_back(name.text, current);
    this->block(block["do"]);
    lets_.pop_back();

    out_.site = siteOf(*scope_.file, head);
    out_.emit({.op = Op::Add, .a = pass.operand, .b = pass.operand, .c = out_.number(1).operand});
    out_.loopTo(start);
    out_.land({done});
}

} // namespace footlight
