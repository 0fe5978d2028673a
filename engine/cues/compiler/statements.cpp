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
        eitherDepth_ = 0;
        context_.findings.attempt([&] {
            const Syntax syntax = parsed(parseStatement(action.text));
            declares = syntax.kind == Syntax::Kind::Let;
            statement(syntax);
        });
        if (declares)
            return;
    } else if (action.member("if")) {
        ifBlock(action);
    } else if (action.member("choose")) {
        chooseBlock(action);
    } else if (action.member("together")) {
        togetherBlock(action);
    } else if (action.member("while")) {
        whileBlock(action);
    } else {
        countedBlock(action, action.member("each") != nullptr);
    }
    out_.release(before);
}

void RoutineCompiler::statement(const Syntax& syntax) {
    context_.findings.heldTexts.follow(syntax);
    if (syntax.kind == Syntax::Kind::Let)
        declare(syntax.text, syntax.parts[0]);
    else if (syntax.kind == Syntax::Kind::Assignment)
        assign(syntax);
    else if (syntax.kind == Syntax::Kind::Call)
        call(syntax, Use::Statement, {});
    else if (syntax.kind == Syntax::Kind::Jump && syntax.text == "return")
        returnStatement(syntax);
    else if (syntax.kind == Syntax::Kind::Jump)
        leavePass(syntax);
    else if (syntax.kind == Syntax::Kind::Binary && syntax.text == "==")
        refuse("'==' compares; write '=' to assign"_msg, at(syntax.textSpan));
    else if ((syntax.kind == Syntax::Kind::Name || syntax.kind == Syntax::Kind::Member) &&
             !context_.code.declared(NameKind::Function, syntax.text).empty())
        refuse("a call needs brackets; write %1()"_msg(code_), at(syntax.span));
    else
        refuse("this does nothing; an action is an assignment, a call or a 'let'"_msg, at(syntax.span));
}

void RoutineCompiler::declare(const std::string& name, const Syntax& firstValue, Type type) {
    const FrameSize before = out_.mark();
    Term first{{}, type == Base::Nothing ? Base::Any : type};
    // It is declared even if its value is at fault, so that its uses are not blamed as well.
    context_.findings.attempt([&] {
        const Term given = value(firstValue);
        first = convert(given, type == Base::Nothing ? typeToHold(given.type) : type, firstValue.span);
    });
    out_.rewind(before);
    Term variable = out_.local(first.type);
    variable.source = expectations_.lets.declare(first.source);
    out_.move(variable, first.operand);
    out_.land({}); // Nothing may redirect the instruction that has just filled it.
    out_.release(out_.mark());
    lets_.push_back({name, variable});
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
    const auto placeTexts = [&, first = context_.findings.shownTexts.size()] {
        using TextPlace = Findings::ShownText::Place;
        if (isCaption)
            context_.findings.placeTexts(first, target.isSelf ? TextPlace::OwnPlayer : TextPlace::OtherPlayer,
                                         scope_.kind);
    };
    if (isCaption && assignment.text == "+=" && !acts(source)) {
        appendToCaption(target, source, span);
        placeTexts();
        return;
    }
    // Quoted text may be a name or have tags, if it is meant for the property that a variable hides.
    const Type hidden = target.hidden && target.hidden->isWritable() ? target.hidden->term.type : Type();
    const bool isForHidden = source.kind == Syntax::Kind::Text && (hidden == Base::Markup || hidden.isAsset());
    out_.site = at(span);
    Term result = assignment.text == "=" ? expect(source, wantedBy(isForHidden ? *target.hidden : target))
                                         : arithmetic(assignment.text[0], load(target), source, assignment.span);
    placeTexts();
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
    noteChange(text, span);
    const Term markup = appended(out_.constant(Base::Markup, Value("")), tail);
    const Operand player = playerOf(text);
    const bool appends = true;
    out_.site = at(span);
    out_.emit({Op::SetProperty, appends, markup.type, markup.operand, player, Operand::immediate(text.id)});
}

} // namespace footlight
