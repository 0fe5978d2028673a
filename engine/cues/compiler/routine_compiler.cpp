#include "engine/cues/compiler/routine_compiler.h"

#include <algorithm>
#include <utility>

namespace footlight {

Symbol CompileContext::message(const Mention& mention, bool isSent) const {
    if (!newSymbols)
        return code.symbols.find(mention.name);
    const Symbol symbol = newSymbols->intern(mention.name);
    (isSent ? findings.sent : findings.heard).emplace(symbol, mention.site);
    findings.refer(NameKind::Message, names.globalThing(symbol), mention);
    return symbol;
}

bool isQuotedName(const Syntax& syntax) {
    return syntax.kind == Syntax::Kind::Text &&
           std::ranges::count(syntax.parts, Syntax::Kind::Insert, &Syntax::kind) == 0;
}

Type typeToHold(Type given) {
    if (given.isList() && given.base == Type::Base::Nothing)
        return {Type::Base::Any, given.depth};
    return given == Type::Base::Null ? Type::Base::Player : given;
}

Type itemTypeOf(Type list) {
    return list.isList() && list.item() != Type::Base::Nothing ? list.item() : Type::Base::Any;
}

RoutineCompiler::Reading::Reading(RoutineCompiler& compiler, std::string_view code, const Site& site)
    : compiler_(compiler), code_(std::exchange(compiler.code_, code)), site_(std::exchange(compiler.site_, site)) {
    compiler.out_.site = site;
}

RoutineCompiler::Reading::~Reading() {
    compiler_.code_ = code_;
    compiler_.site_ = site_;
}

void RoutineCompiler::hear(const Cue& cue) {
    if (cue.trigger == Trigger::Hit || cue.trigger == Trigger::Part)
        other_ = {ValueSource::Kind::Labelled, cue.name.value};
}

Routine RoutineCompiler::finish(Operand result) {
    expectations_.checkVariables(context_.code, context_.findings);
    if (context_.findings.observer)
        context_.findings.observer->meetEnd(expectations_.lets);
    out_.release({});
    return out_.finish(result);
}

Site RoutineCompiler::at(Span span) const {
    if (!site_.part)
        return site_;
    return {site_.file, site_.whole, Span{site_.part->begin + span.begin, site_.part->begin + span.end}};
}

Mention RoutineCompiler::mention(const Syntax& name) const {
    if (name.kind != Syntax::Kind::Text)
        return {name.text, at(name.textSpan), Reference::Context::Identifier};
    return {name.parts.empty() ? "" : name.parts[0].text, at(name.textSpan), Reference::Context::Quoted};
}

Syntax RoutineCompiler::parsed(Result<Syntax> result) const {
    if (!result)
        refuse(result.error().message, at(result.error().place.span));
    if (context_.findings.observer)
        context_.findings.observer->meetCode(*this, *result);
    return std::move(*result);
}

void RoutineCompiler::withExpression(const Json& expression, const std::function<void(const Syntax&)>& use) {
    if (!expression)
        return;
    const std::string code = expression.kind == Json::Kind::Text ? expression.text : toJsonText(expression);
    const Reading reading(*this, code, siteOf(*scope_.file, expression));
    context_.findings.attempt([&] { use(parsed(parseExpression(code))); });
}

Routine RoutineCompiler::actions(const Json& list, bool mayTakeTime) {
    if (!list || (list.items.empty() && !mayTakeTime))
        return {};
    mayAct_ = true;
    mayTakeTime_ = mayTakeTime;
    block(list);
    return finish();
}

Routine RoutineCompiler::scalar(const Json& expression, Type type) {
    Routine routine;
    withExpression(expression, [&](const Syntax& syntax) { routine = finish(expect(syntax, type).operand); });
    return routine;
}

Routine RoutineCompiler::scalar(std::string_view code, const Site& site, Type type) {
    const Reading reading(*this, code, site);
    Routine routine;
    context_.findings.attempt([&] { routine = finish(expect(parsed(parseExpression(code)), type).operand); });
    return routine;
}

Routine RoutineCompiler::anyValue(std::string_view code, const Site& site) {
    const Reading reading(*this, code, site);
    Routine routine;
    context_.findings.attempt([&] {
        runsOnCopy_ = true;
        const Term result = out_.local(Base::Any);
        out_.move(result, expect(parsed(parseExpression(code)), Base::Any).operand);
        expectations_.checkVariables(context_.code, context_.findings);
        routine = out_.finish();
    });
    return routine;
}

Routine RoutineCompiler::liveText(const Json& text) {
    const Reading reading(*this, text.text, siteOf(*scope_.file, text));
    Routine routine;
    context_.findings.attempt([&] {
        const std::size_t first = context_.findings.shownTexts.size();
        shown(parsed(parseTemplate(text.text)), true);
        context_.findings.placeTexts(first, Findings::ShownText::Place::OwnPlayer, scope_.kind, &text);
        routine = finish();
    });
    return routine;
}

} // namespace footlight
