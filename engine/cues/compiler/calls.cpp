#include "engine/cues/compiler/routine_compiler.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;
using Form = BuiltinInfo::Form;

std::string signatureOf(const BuiltinInfo& info) {
    std::string text = std::string(info.name) + '(';
    for (const Parameter& parameter : info.parameters) {
        text += &parameter == info.parameters.data() ? "" : ", ";
        text += parameter.name;
    }
    return text + (info.repeatsLast ? ", …)" : ")");
}

} // namespace

bool RoutineCompiler::allows(const BuiltinInfo& info, Use use) const {
    if (use == Use::Value ? info.result == Nothing : info.form == Form::Function)
        return false;
    return info.form == Form::TimedAction ? mayTakeTime_ : info.form == Form::Function || mayAct_;
}

const BuiltinInfo& RoutineCompiler::checked(const Syntax& call, const BuiltinInfo& info, Use use) {
    const Syntax& name = call.parts[0];
    const bool isMember = name.kind == Syntax::Kind::Member;
    if (isMember && info.subject == BuiltinInfo::Subject::None)
        refuse("'%1' takes nothing before a dot"_msg(name.text), at(name.span));
    if (!isMember && info.subject == BuiltinInfo::Subject::List)
        refuse("'%1' needs a list before a dot"_msg(name.text), at(name.span));
    if (!info.takes(call.parts.size() - 1))
        refuse("wrong number of arguments; write %1"_msg(signatureOf(info)), at(call.span));
    if (info.form == Form::TimedAction && !mayTakeTime_)
        refuse("'%1' takes time, so it belongs among a state's steps"_msg(name.text), at(call.span));
    if (info.form == Form::Action && !mayAct_)
        refuse("'%1' is an action, and only a value belongs here"_msg(name.text), at(call.span));
    if (info.form == Form::Function && use == Use::Statement)
        refuse("this does nothing; an action is an assignment, a call or a 'let'"_msg, at(call.span));
    // What a list's action changes depends on where the list is.
    found_.acts |= info.form != Form::Function && info.subject != BuiltinInfo::Subject::List;
    found_.takesTime |= info.form == Form::TimedAction;
    return describe(info.builtin);
}

/// Notes what later checks need to know of a call, and where its result comes from.
void RoutineCompiler::noteCall(const BuiltinInfo& info, std::span<const Term> terms, ValueSource& result) {
    const std::size_t first = info.subject == BuiltinInfo::Subject::None ? 0 : 1;
    const auto constant = [&] { return out_.constantNumber(terms[first]); };
    const auto known = [&](ValueSource::Kind kind) {
        return constant().value_or(nullScalar) < 0 ? ValueSource() : ValueSource{kind, static_cast<int>(*constant())};
    };
    switch (info.builtin) {
    case Builtin::Arg: result = {ValueSource::Kind::Arg}; break;
    case Builtin::Self: result = {ValueSource::Kind::Self}; break;
    case Builtin::Other: result = other_; break;
    case Builtin::All:
    case Builtin::Nearest: result = known(ValueSource::Kind::Labelled); break;
    case Builtin::Spawn: result = known(ValueSource::Kind::Spawned); break;
    case Builtin::Send:
    case Builtin::Raise:
        for (const Symbol message : messagesNamed_)
            context_.findings.sentTypes[message].insert(terms.back().source.boxed);
        messagesNamed_.clear();
        break;
    case Builtin::Open:
        context_.findings.opensAnyScene |= !constant();
        context_.findings.opened.insert({static_cast<int>(constant().value_or(nullScalar))});
        break;
    default: break;
    }
}

Term RoutineCompiler::emitCall(Builtin builtin, std::span<const Term> terms, Type result, bool assigns) {
    const Instruction instruction{
        Op::Call, assigns, result, {}, out_.arguments(terms), Operand::immediate(static_cast<std::size_t>(builtin))};
    Term term;
    if (result == Nothing)
        out_.emit(instruction);
    else
        term = out_.produce(instruction, result);
    noteCall(describe(builtin), terms, term.source);
    return term;
}

Term RoutineCompiler::argument(const Syntax& call, const BuiltinInfo& info, std::size_t index, const Subject& about) {
    const Parameter& parameter = info.parameters[std::min(index, info.parameters.size() - 1)];
    const bool isName = (parameter.names != NameKind::None && !parameter.mayBeComputed) || !parameter.choices.empty();
    const bool hasSpeaker = parameter.names == NameKind::Mood && isQuotedName(call.parts[1]);
    const std::string speaker = hasSpeaker ? mention(call.parts[1]).name : "";
    const Wanted wanted{.type = isName ? Number : parameter.type,
                        .names = parameter.names,
                        .choices = parameter.choices,
                        .ofSelf = about.term.type == Nothing,
                        .subjects = about.candidates,
                        .speaker = speaker};
    if (index + 1 >= call.parts.size())
        return expect(*parseExpression(parameter.fallback), wanted);
    const std::size_t first = context_.findings.shownTexts.size();
    const Term given = expect(call.parts[index + 1], wanted);
    if (parameter.type == Markup && info.form == Form::TimedAction)
        context_.findings.placeTexts(first, Findings::ShownText::Place::Dialogue, scope_.kind);
    return given;
}

Term RoutineCompiler::call(const Syntax& syntax, Use use, const Wanted& wanted) {
    const Syntax& name = syntax.parts[0];
    if (name.kind != Syntax::Kind::Member && name.kind != Syntax::Kind::Name)
        refuse("only a function or an action can be called"_msg, at(name.span));
    if (const std::optional<Term> result = callOwn(syntax, use))
        return *result;
    const BuiltinInfo& info = checked(syntax, *findBuiltin(name.text, syntax.parts.size() - 1), use);
    if (info.subject == BuiltinInfo::Subject::List)
        return listCall(syntax, info,
                        locate(name.parts[0], {.isNoPlayer = true, .isAssigned = info.form == Form::Action}));
    if (info.builtin == Builtin::Filled)
        return filled(syntax, wanted);
    if (info.builtin == Builtin::Slice || info.builtin == Builtin::Pick)
        return partOfList(syntax, info, wanted);
    if (info.builtin == Builtin::Choose && syntax.parts.size() == 2)
        return chooseFrom(syntax);
    if (info.builtin == Builtin::Len)
        return length(syntax);
    if (info.builtin == Builtin::Markup && syntax.parts[1].kind == Syntax::Kind::Text)
        return value(syntax.parts[1], {Markup});
    if (info.builtin == Builtin::Play && syntax.parts[1].kind == Syntax::Kind::Null)
        context_.findings.cautions.emplace_back("this plays nothing; name a sound in single quotes"_msg,
                                                at(syntax.span));

    Subject about;
    if (name.kind == Syntax::Kind::Member)
        about = subject(name.parts[0]);
    else if (info.subject == BuiltinInfo::Subject::Player || (info.builtin == Builtin::All && syntax.parts.size() > 2))
        about = self(syntax.span);
    return callBuiltin(syntax, info, std::move(about));
}

Term RoutineCompiler::callBuiltin(const Syntax& syntax, const BuiltinInfo& info, Subject about) {
    // The subject counts as the first operand.
    const std::size_t toKeep = countBeforeActing(syntax.parts);
    if (about.term.type != Nothing && (toKeep > 0 || info.builtin == Builtin::Tween))
        about.term = out_.kept(about.term);
    if (info.builtin == Builtin::Tween) {
        tween(syntax, info, about);
        return {};
    }

    std::vector<Term> terms;
    if (about.isSelf)
        terms.push_back(emitCall(Builtin::Self, {}, Player));
    else if (info.subject != BuiltinInfo::Subject::None)
        terms.push_back(about.term.type == Nothing ? out_.constant(Null, {}) : about.term);
    for (std::size_t i = 0; i < std::max(info.parameters.size(), syntax.parts.size() - 1); ++i) {
        const Term term = argument(syntax, info, i, about);
        terms.push_back(i + 1 < toKeep ? out_.kept(term) : term);
    }

    out_.site = at(syntax.span);
    if (info.builtin == Builtin::Perform || info.builtin == Builtin::WaitForSequence) {
        awaitSequence(info.builtin, terms[0], terms[1]);
        return {};
    }
    return emitCall(info.builtin, terms, info.result);
}

/// A tween is a loop that waits for one turn and assigns, so that it can reach whatever an assignment can.
void RoutineCompiler::tween(const Syntax& syntax, const BuiltinInfo& info, const Subject& about) {
    const Syntax& what = syntax.parts[1];
    if (what.kind != Syntax::Kind::Text || what.parts.size() != 1 || what.parts[0].kind != Syntax::Kind::Literal)
        refuse("expected a name in single quotes"_msg, at(what.span));
    const Term to = out_.kept(argument(syntax, info, 1, about));
    const Term ticks = out_.kept(argument(syntax, info, 2, about));
    const Term easing = out_.kept(argument(syntax, info, 3, about));

    const Reading reading(*this, what.parts[0].text, at(what.textSpan));
    const Syntax name = parsed(parseExpression(what.parts[0].text));
    const bool isAimed = about.term.type != Nothing && name.kind == Syntax::Kind::Name;
    const Location target = kept(isAimed ? locateIn(about, name) : locateTarget(name));
    const auto jumpIfRemoved = [&] {
        const Location& whole = target.root();
        return whole.isOfAnotherPlayer() ? Jumps{out_.jump(Op::JumpIfRemoved, true, whole.term.operand)} : Jumps();
    };
    const Jumps neverBegun = jumpIfRemoved();
    const Term from = out_.kept(convert(load(target), Number, name.span));
    const Term turn = out_.local(Number);
    out_.move(turn, out_.number(0).operand);
    const Term one = out_.number(1);
    out_.land(neverBegun);

    const std::uint32_t start = out_.here();
    emitCall(Builtin::Tween, {}, Nothing);
    Jumps done = jumpIfRemoved();
    out_.emit({.op = Op::Add, .a = turn.operand, .b = turn.operand, .c = one.operand});
    const Term now =
        out_.produce({.op = Op::Ease, .b = out_.arguments(std::array{from, to, turn, ticks, easing})}, Number);
    store(target, convert(now, target.term.type, name.span), name.span);
    done.push_back(out_.jump(Op::JumpIfLess, false, turn.operand, ticks.operand));
    out_.loopTo(start);
    out_.land(done);
}

} // namespace footlight
