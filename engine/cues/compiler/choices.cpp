// Offering a list of answers, and answers that carry their own steps.

#include "engine/cues/compiler/routine_compiler.h"

#include <algorithm>
#include <utility>

namespace footlight {
namespace {

bool isMadeOfLists(const Syntax& syntax) {
    const bool combines = syntax.kind == Syntax::Kind::Binary || syntax.kind == Syntax::Kind::Conditional;
    const std::span operands = std::span(syntax.parts).subspan(syntax.kind == Syntax::Kind::Conditional ? 1 : 0);
    return syntax.kind == Syntax::Kind::List || (combines && std::ranges::any_of(operands, isMadeOfLists));
}

} // namespace

Term RoutineCompiler::chooseFrom(const Syntax& call) {
    const Syntax& given = call.parts[1];
    const std::size_t firstText = context_.findings.shownTexts.size();
    std::vector<Term> options;
    if (given.kind == Syntax::Kind::List && !given.parts.empty()) {
        // Written out, its texts may have tags, and are listed for translators.
        for (const Syntax& option : given.parts)
            options.push_back(out_.kept(expect(option, Base::Markup)));
    } else {
        context_.findings.heldTexts.show(given);
        const Term term = value(given, {.type = isMadeOfLists(given) ? Type() : Type(Base::Markup)});
        options.push_back(term.type.isList() ? convert(term, {Base::Text, 1}, given.span)
                                             : convert(term, Base::Markup, given.span));
    }
    context_.findings.placeTexts(firstText, Findings::ShownText::Place::Dialogue, scope_.kind);
    out_.site = at(call.span);
    return emitCall(Builtin::Choose, options, Base::Number);
}

/// Empty, and so hidden, unless its condition holds.
Term RoutineCompiler::offeredText(const Json& answer) {
    const Term text = out_.local(Base::Markup);
    out_.move(text, out_.constant(Base::Markup, Value("")).operand);
    const FrameSize before = out_.mark();
    Jumps hidden;
    withExpression(answer["if"], [&](const Syntax& condition) { branch(condition, false, hidden); });
    withExpression(answer["text"],
                   [&](const Syntax& syntax) { out_.move(text, expect(syntax, Base::Markup).operand); });
    out_.land(hidden);
    out_.release(before);
    return text;
}

void RoutineCompiler::chooseBlock(const Json& block) {
    const Site site = keySiteOf(*scope_.file, *block.member("choose"));
    if (!mayTakeTime_)
        context_.findings.error("'%1' takes time, so it belongs among a state's steps"_msg("choose"), site);
    found_.acts = found_.takesTime = true;
    const Json& speaker = block["speaker"];
    const Json& mood = block["mood"];
    context_.findings.attempt([&] {
        if (speaker)
            context_.names.speaker(Mention::of(*scope_.file, speaker));
        if (mood)
            context_.names.mood(Mention::of(*scope_.file, mood), speaker.text);
    });

    const std::size_t firstText = context_.findings.shownTexts.size();
    const Term chosen = out_.local(Base::Number);
    const FrameSize before = out_.mark();
    std::vector terms{out_.constant(Base::Text, Value(speaker.text)), out_.constant(Base::Text, Value(mood.text)),
                      out_.local(Base::Markup)};
    withExpression(block["choose"],
                   [&](const Syntax& syntax) { out_.move(terms[2], expect(syntax, Base::Markup).operand); });
    for (const Json& answer : block["options"].items)
        terms.push_back(offeredText(answer));
    context_.findings.placeTexts(firstText, Findings::ShownText::Place::Dialogue, scope_.kind);
    out_.site = site;
    if (mayTakeTime_)
        out_.move(chosen, emitCall(Builtin::Choose, terms, Base::Number).operand);
    out_.release(before);

    // With nothing to offer, the question is only said, and the result is below 0.
    Jumps done{out_.jump(Op::JumpIfLess, true, chosen.operand, out_.number(0).operand)};
    const bool wasReachable = isReachable_;
    for (int index = 0; const Json& answer : block["options"].items) {
        const std::uint32_t later = out_.jump(Op::JumpIfLess, false, chosen.operand, out_.number(++index).operand);
        this->block(answer["do"]);
        isReachable_ = wasReachable;
        done.push_back(out_.jump());
        out_.land({later});
    }
    out_.land(done);
}

} // namespace footlight
