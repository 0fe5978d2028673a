// Calls of a game's own functions.

#include "engine/cues/compiler/routine_compiler.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;
using Target = FunctionCall::Target;

/// What a call must allow for if it may be of any of these. Where they disagree on a type, play decides.
Signature commonSignature(const Code& code, std::span<const Declaration> candidates) {
    Signature common = code[candidates[0].function].signature;
    for (const Declaration& candidate : candidates.subspan(1)) {
        const Signature& other = code[candidate.function].signature;
        for (std::size_t i = 0; i < other.parameters.size(); ++i) {
            if (i == common.parameters.size())
                common.parameters.push_back(other.parameters[i]);
            else if (common.parameters[i].type != other.parameters[i].type)
                common.parameters[i].type = Any;
        }
        common.result = common.result == other.result ? other.result : Any;
        common.acts |= other.acts;
        common.takesTime |= other.takesTime;
    }
    return common;
}

/// Whether a player of this kind can come from there.
bool mayComeFrom(const Code& code, const Kind& kind, const ValueSource& source) {
    // A `let` may be given another player further on.
    if (source.let < 0 && source.kind == ValueSource::Kind::Spawned)
        return code.roles[source.id].kind == &kind;
    if (source.let >= 0 || source.kind != ValueSource::Kind::Labelled || kind.hasLabel({source.id}))
        return true;
    const std::span<const Declaration> named = code.declared(NameKind::Player, code.symbols[Symbol{source.id}]);
    return std::ranges::count(named, &kind, &Declaration::kind) > 0;
}

} // namespace

std::vector<Declaration> RoutineCompiler::functionsOf(const Callee& callee, std::string_view name) const {
    const Code& code = context_.code;
    const Kind* known = callee.target == Target::Self   ? scope_.kind
                        : callee.target == Target::Game ? code.game
                                                        : nullptr;
    if (known) {
        const FunctionId id = known->function(code.symbols.find(name));
        return id ? std::vector{Declaration{{}, known, code[id].json, id}} : std::vector<Declaration>();
    }
    const Subject& player = callee.player;
    std::vector<Declaration> found;
    std::ranges::copy_if(
        code.declared(NameKind::Function, name), std::back_inserter(found), [&](const Declaration& one) {
            if (callee.target != Target::Player)
                return one.kind->holder == Kind::Holder::Director && (!scope_.scene || one.scene == scope_.scene);
            if (!player.candidates.empty())
                return std::ranges::count(player.candidates, one.kind, &Declaration::kind) > 0;
            return one.kind->holder == Kind::Holder::Player && mayComeFrom(code, *one.kind, player.term.source);
        });
    return found;
}

std::optional<FunctionCall::Target> RoutineCompiler::namedOwner(const Syntax& name) const {
    if (name.kind == Syntax::Kind::Name)
        return scope_.kind ? Target::Self : Target::Scene;
    const Syntax& holder = name.parts[0];
    if (holder.kind != Syntax::Kind::Name || findLet(holder.text))
        return std::nullopt;
    if (holder.text == "self" && scope_.kind)
        return Target::Self;
    if (holder.text != "game" && holder.text != "scene")
        return std::nullopt;
    const bool isDirector = scope_.kind && scope_.holder() == Kind::Holder::Director;
    const Target target = holder.text == "game" ? Target::Game : isDirector ? Target::Self : Target::Scene;
    const bool isOwnName = !context_.code.declared(NameKind::Player, holder.text).empty() ||
                           (scope_.kind && scope_.kind->variable(context_.code.symbols.find(holder.text)));
    return isOwnName && functionsOf({target}, name.text).empty() ? std::nullopt : std::optional(target);
}

std::optional<Term> RoutineCompiler::callOwn(const Syntax& syntax, Use use) {
    const Syntax& name = syntax.parts[0];
    const BuiltinInfo* builtin = findBuiltin(name.text, syntax.parts.size() - 1);
    builtin = builtin && builtin->form < BuiltinInfo::Form::Value ? builtin : nullptr;
    const std::optional<Target> owner = namedOwner(name);
    const bool isOfShared = owner && name.kind == Syntax::Kind::Member && name.parts[0].text != "self";
    if (builtin && !isOfShared && context_.code.declared(NameKind::Function, name.text).empty())
        return std::nullopt;

    Callee callee{owner.value_or(Target::Player)};
    if (!owner) {
        const bool mayBeOfList = builtin && builtin->subject == BuiltinInfo::Subject::List;
        const Location holder =
            locateHolder(name.parts[0], mayBeOfList && builtin->form == BuiltinInfo::Form::Action, callee.player);
        const Type type = holder.term.type;
        if (type.isList() || type == Text || (type == Any && mayBeOfList)) {
            if (!mayBeOfList)
                refuseUnknownCall(name, nullptr);
            return listCall(syntax, checked(syntax, *builtin, use), holder);
        }
        callee.player.term = out_.kept(convert(load(holder), Player, name.parts[0].span));
    }
    const std::vector<Declaration> candidates = functionsOf(callee, name.text);
    const bool suitsPlayer = builtin && (builtin->subject == BuiltinInfo::Subject::Player ||
                                         builtin->subject == BuiltinInfo::Subject::Machine);
    if (candidates.empty() && owner && builtin && !isOfShared)
        return std::nullopt;
    if (candidates.empty() && (owner || !suitsPlayer))
        refuseUnknownCall(name, &callee);
    if (candidates.empty())
        return callBuiltin(syntax, checked(syntax, *builtin, use), callee.player);

    const Symbol symbol = context_.code.symbols.find(name.text);
    const std::vector<Declaration>& players = callee.player.candidates;
    const bool isSure = !players.empty() && std::ranges::all_of(players, [&](const Declaration& player) {
        return static_cast<bool>(player.kind->function(symbol));
    });
    if (!owner && !isSure && suitsPlayer && builtin->takes(syntax.parts.size() - 1) && allows(*builtin, use))
        return callEither(syntax, callee, *builtin, use);
    return callFunction(syntax, callee, candidates, use);
}

/// Some players hide a built-in with a function of its name, and only play can tell whether this one does.
Term RoutineCompiler::callEither(const Syntax& syntax, const Callee& callee, const BuiltinInfo& builtin, Use use) {
    // The arguments are compiled twice, so the work doubles with each such call among them.
    constexpr int deepest = 4;
    if (++eitherDepth_ > deepest)
        refuse("this is nested deeper than the limit of %1 levels"_msg(deepest), at(syntax.span));
    const std::string& name = syntax.parts[0].text;
    const std::vector<Declaration> candidates = functionsOf(callee, name);
    const Type type = commonSignature(context_.code, candidates).result == builtin.result ? builtin.result : Any;
    const Term result = use == Use::Value ? out_.local(type) : Term();
    const auto deliver = [&](Term term) {
        if (use == Use::Value)
            out_.move(result, convert(term, type, syntax.span).operand);
    };
    const std::uint32_t lacks = out_.jump(Op::JumpIfHasFunction, false, callee.player.term.operand,
                                          Operand::immediate(context_.code.symbols.find(name).index()));
    deliver(callFunction(syntax, callee, candidates, use));
    const std::uint32_t end = out_.jump();
    out_.land({lacks});
    deliver(callBuiltin(syntax, checked(syntax, builtin, use), callee.player));
    out_.land({end});
    --eitherDepth_;
    return result;
}

Term RoutineCompiler::callFunction(const Syntax& syntax, const Callee& callee, std::span<const Declaration> candidates,
                                   Use use) {
    const Syntax& name = syntax.parts[0];
    context_.findings.refer(NameKind::Function, candidates, mention(name));
    for (const Declaration& candidate : candidates) {
        called_.push_back(candidate.function);
        context_.findings.calledFunctions.insert(candidate.json);
    }
    const Signature signature = commonSignature(context_.code, candidates);
    if (context_.findings.observer)
        context_.findings.observer->meetCall(signature, *candidates[0].json);
    if (syntax.parts.size() - 1 > signature.parameters.size()) {
        std::string names;
        for (const FunctionParameter& parameter : signature.parameters)
            names.append(names.empty() ? "" : ", ").append(parameter.name);
        refuse("wrong number of arguments; write %1"_msg(name.text + '(' + names + ')'), at(syntax.span));
    }
    if (signature.takesTime && !mayTakeTime_)
        refuse("'%1' takes time, so it belongs among a state's steps"_msg(name.text), at(syntax.span));
    if (signature.acts && !mayAct_ && !runsOnCopy_)
        refuse("'%1' changes things, and only a value belongs here"_msg(name.text), at(syntax.span));
    found_.acts |= signature.acts;
    found_.takesTime |= signature.takesTime;

    std::vector<Term> terms;
    if (callee.target == Target::Player)
        terms.push_back(callee.player.term);
    const std::size_t toKeep = countBeforeActing(syntax.parts);
    for (std::size_t i = 1; i < syntax.parts.size(); ++i) {
        const Term term = expect(syntax.parts[i], signature.parameters[i - 1].type);
        terms.push_back(i < toKeep ? out_.kept(term) : term);
    }

    out_.site = at(syntax.span);
    const Operand call =
        out_.functionCall({callee.target, candidates[0].function, context_.code.symbols.find(name.text).value,
                           out_.mark(), signature.acts, signature.takesTime});
    Instruction instruction{.op = Op::CallFunction, .b = out_.arguments(terms), .c = call};
    if (use == Use::Value && signature.result != Nothing) {
        instruction.type = signature.result;
        return out_.produce(instruction, signature.result);
    }
    Jumps removed;
    if (callee.target == Target::Player)
        removed.push_back(out_.jump(Op::JumpIfRemoved, true, terms[0].operand));
    out_.emit(instruction);
    if (!removed.empty() && signature.takesTime) {
        // Even so a turn passes, or a loop of such calls would never end its tick.
        const std::uint32_t end = out_.jump();
        out_.land(removed);
        emitCall(Builtin::Tween, {}, Nothing);
        removed = {end};
    }
    out_.land(removed);
    return {};
}

void RoutineCompiler::refuseUnknownCall(const Syntax& name, const Callee* callee) {
    context_.findings.undeclared.insert(name.text);
    if (name.kind == Syntax::Kind::Name) {
        for (const auto& [target, holder] : {std::pair(Target::Game, "game."), std::pair(Target::Scene, "scene.")}) {
            if (!functionsOf({target}, name.text).empty())
                refuse("unknown name '%1'; did you mean '%2'?"_msg(name.text, holder + name.text), at(name.span));
        }
    }
    std::vector<std::string_view> known;
    if (callee && context_.findings.wantsSuggestion(at(name.textSpan))) {
        std::ranges::copy_if(context_.code.namesOf(NameKind::Function), std::back_inserter(known),
                             [&](std::string_view function) { return !functionsOf(*callee, function).empty(); });
    }
    for (const BuiltinInfo& candidate : builtins()) {
        if (candidate.form < BuiltinInfo::Form::Value && candidate.name != name.text)
            known.push_back(candidate.name);
    }
    refuse(context_.findings.suggest("unknown function or action '%1'"_msg(name.text), name.text, known),
           at(name.textSpan));
}

} // namespace footlight
