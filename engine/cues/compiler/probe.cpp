#include "engine/cues/compiler/probe.h"

#include "engine/cues/compiler/chart_compiler.h"

#include <utility>

namespace footlight {

Probe::Probe(const Game& game, const Scope& scope)
    : context_{game, *game.code, program_, findings_}, place_(std::in_place, context_, scope) {
    findings_.observer = this;
}

Probe::Probe(const RoutineCompiler& other) : Probe(other.context_.game, other.scope_) {
    isMidway_ = true;
    place_->lets_ = other.lets_;
    place_->expectations_ = other.expectations_;
    place_->other_ = other.other_;
    place_->code_ = other.code_;
    place_->mayAct_ = other.mayAct_;
    place_->mayTakeTime_ = other.mayTakeTime_;
    place_->loops_ = other.loops_;
    place_->isInFunction_ = other.isInFunction_;
    place_->branchDepth_ = other.branchDepth_;
}

void Probe::enter(const CodePlace& place) {
    place_->hear(cueFor(place.trigger).value_or(Cue()));
    isEntering_ = true;
    RoutineCompiler compiler(context_, place_->scope_);
    compiler.other_ = place_->other_;
    if (place.parameters)
        compiler.declareParameters(place.parameters);
    compiler.actions(place.actions, place.mayTakeTime);
    isEntering_ = false;
}

void Probe::suppose(const std::string& name, Type type) {
    place_->lets_.push_back({name, place_->out_.local(type)});
}

void Probe::meetCode(const RoutineCompiler& compiler, const Syntax& syntax) {
    if (isEntering_ && syntax.kind == Syntax::Kind::Name && syntax.text == hole)
        place_.emplace(compiler);
}

void Probe::meetQuoted(std::string_view text, const Parameter& parameter, bool ofSelf,
                       std::span<const Declaration> subjects) {
    if (text == hole)
        outcome_.quoted = Quoted{parameter, ofSelf, {subjects.begin(), subjects.end()}};
}

void Probe::meetCall(const Signature& signature, const Json& function) {
    outcome_.calls.push_back({signature, &function});
}

void Probe::meetUnknown(std::string_view name, std::span<const std::string_view> known) {
    outcome_.unknown = name;
    if (name == hole)
        outcome_.known.assign(known.begin(), known.end());
}

std::optional<Span> Probe::attempt(const RoutineCompiler& compiler, const std::function<void()>& work) {
    outcome_ = {};
    findings_.strangers.clear();
    findings_.ownAnimations.clear();
    findings_.looseFields.clear();
    findings_.cautions.clear();
    std::optional<Span> refusal;
    try {
        work();
    } catch (const Diagnostic& fault) {
        refusal = fault.place.span;
    }
    if (isMidway_)
        return refusal;
    for (const auto& [scene, fault] : findings_.strangers) {
        if (!context_.code.scenes[scene.index()].mayBeOpened)
            return fault.place.span;
    }
    Findings late;
    compiler.expectations_.checkVariables(context_.code, late);
    // Those with a file are of the actions before this code.
    for (const Diagnostic& fault : late.diagnostics) {
        if (fault.place.file.empty())
            return fault.place.span;
    }
    return refusal;
}

Probe::Outcome Probe::run(std::string_view code, CodeKind kind) {
    return run(*place_, code, kind);
}

Probe::Outcome Probe::runAnywhere(std::string_view code, CodeKind kind) {
    RoutineCompiler compiler = *place_;
    compiler.mayAct_ = compiler.mayTakeTime_ = true;
    return run(compiler, code, kind);
}

Probe::Outcome Probe::run(RoutineCompiler compiler, std::string_view code, CodeKind kind) {
    const Span whole{0, static_cast<std::uint32_t>(code.size())};
    const RoutineCompiler::Reading reading(compiler, code, {nullptr, whole, whole});
    const std::optional<Span> fault = attempt(compiler, [&] {
        if (kind == CodeKind::Markup) {
            compiler.format(compiler.parsed(parseTemplate(code)), Type::Base::Markup, false);
            return;
        }
        const Syntax syntax =
            compiler.parsed(kind == CodeKind::Statement ? parseStatement(code) : parseExpression(code));
        if (syntax.kind == Syntax::Kind::Assignment || syntax.kind == Syntax::Kind::Jump)
            compiler.statement(syntax);
        else if (syntax.kind == Syntax::Kind::Call && kind == CodeKind::Statement)
            compiler.call(syntax, RoutineCompiler::Use::Unknown, {});
        else
            compiler.value(syntax.kind == Syntax::Kind::Let ? syntax.parts[0] : syntax);
    });
    outcome_.fault = fault;
    return std::move(outcome_);
}

bool Probe::acceptsQuoted(const std::string& name, const Quoted& wanted) {
    Syntax text{Syntax::Kind::Text};
    text.parts.push_back({.kind = Syntax::Kind::Literal, .text = name});
    RoutineCompiler compiler = *place_;
    const RoutineCompiler::Reading reading(compiler, {}, {});
    return !attempt(compiler, [&] {
        compiler.value(text, {.type = Type::Base::Number,
                              .names = wanted.parameter.names,
                              .ofSelf = wanted.ofSelf,
                              .subjects = wanted.subjects});
    });
}

std::optional<Cue> Probe::cueFor(const std::string& trigger) {
    if (trigger.empty() || !place_->scope_.kind)
        return std::nullopt;
    const Json cue = Json::object().set("on", Json::ofText(trigger));
    const Json machine = Json::object().set("cues", Json::list({cue}));
    const Chart chart = compileChart(context_, place_->scope_, machine);
    if (chart[0].cues.empty())
        return std::nullopt;
    return Cue{.trigger = chart[0].cues[0].trigger, .name = chart[0].cues[0].name};
}

std::optional<Meaning> Probe::meaningOf(const Syntax& syntax) {
    using Kind = RoutineCompiler::Location::Kind;
    using Sort = Meaning::Sort;
    RoutineCompiler compiler = *place_;
    const RoutineCompiler::Reading reading(compiler, place_->code_, {});
    RoutineCompiler::Location location;
    if (attempt(compiler, [&] { location = compiler.locate(syntax, {.isNoPlayer = true}); }))
        return std::nullopt;
    const std::shared_ptr<const RoutineCompiler::Location> hidden = location.hidden;
    if (hidden)
        location = *hidden;
    const RoutineCompiler::Wanted wanted = compiler.wantedBy(location);
    Meaning meaning{.type = location.term.type,
                    .accepts = {.name = wanted.isColor ? "color" : "value",
                                .type = wanted.type,
                                .names = wanted.names,
                                .choices = {wanted.choices.begin(), wanted.choices.end()}}};
    meaning.mayBeVariable = hidden != nullptr;
    const bool isName = syntax.kind == Syntax::Kind::Name;
    if (location.kind == Kind::Property) {
        meaning.sort = Sort::Property;
        meaning.property = static_cast<Property>(location.id);
        meaning.help = describe(*meaning.property).field.help;
    } else if (location.kind == Kind::Builtin) {
        meaning.sort = Sort::Builtin;
        meaning.help = describe(static_cast<Builtin>(location.id)).help;
    } else if (isName && compiler.findLet(syntax.text)) {
        meaning.sort = Sort::Let;
        meaning.help = "Lasts to the end of its list."_msg;
    } else if (isName && location.kind == Kind::Value) {
        meaning.sort = Sort::Player;
        meaning.help = "A player."_msg;
    } else if (location.table >= 0) {
        meaning.sort = Sort::Variable;
        meaning.help = "Table: %1"_msg(describe(meaning.type));
    } else if (location.isField) {
        meaning.sort = Sort::Variable;
        meaning.help = "Field: %1"_msg(describe(meaning.type));
    } else if (isName || syntax.kind == Syntax::Kind::Member) {
        meaning.sort = Sort::Variable;
        meaning.help = "Variable: %1"_msg(describe(meaning.type));
    }
    return meaning;
}

std::vector<Declaration> Probe::playersMeantBy(const Syntax& syntax) {
    RoutineCompiler compiler = *place_;
    const RoutineCompiler::Reading reading(compiler, place_->code_, {});
    std::vector<Declaration> players;
    if (syntax.kind != Syntax::Kind::Name || attempt(compiler, [&] { players = compiler.subject(syntax).candidates; }))
        return {};
    return players;
}

PlayerQuery Probe::queryFor(const Syntax& player) {
    RoutineCompiler compiler = *place_;
    const RoutineCompiler::Reading reading(compiler, place_->code_, {});
    PlayerQuery query{.scene = compiler.scope_.scene};
    attempt(compiler, [&] { query.source = compiler.subject(player).term.source; });
    if (query.source.kind == ValueSource::Kind::Self)
        query.owner = compiler.scope_.kind;
    if (query.source.kind == ValueSource::Kind::Named)
        query.placed = context_.names.players({context_.code.symbols[Symbol{query.source.id}], {}}, compiler.scope_);
    return query;
}

} // namespace footlight
