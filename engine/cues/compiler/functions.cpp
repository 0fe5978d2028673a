// The definitions of a game's own functions.

#include "engine/cues/compiler/functions.h"

#include "engine/base/limits.h"
#include "engine/cues/tokens.h"
#include "engine/project/views.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;

Scope scopeOf(const Function& function) {
    return {function.file, function.owner, function.scene};
}

/// Of the types that a function's `return`s give, the one that tells most is its result.
int firmnessOf(Type type) {
    if (type == Nothing)
        return 0;
    if (type == Null || (type.isList() && type.base == Nothing))
        return 1;
    // Quoted text may be an asset's name.
    return type == Any ? 2 : mayHold(type, Any) ? 3 : type == Text ? 4 : 5;
}

/// A signature depends on those of the functions that it calls, which may call it in turn. So each function is compiled
/// for nothing, and again whenever what it calls turns out otherwise.
void inferSignatures(const CompileContext& context, Code& code) {
    constexpr int mostChanges = 12;
    std::vector<int> changes(code.functions.size());
    std::vector<std::set<std::size_t>> callers(code.functions.size());
    std::deque<std::size_t> pending;
    std::vector<bool> isPending(code.functions.size(), true);
    for (std::size_t index = 0; index < code.functions.size(); ++index)
        pending.push_back(index);
    for (; !pending.empty(); pending.pop_front()) {
        const std::size_t index = pending.front();
        isPending[index] = false;
        Function& function = code.functions[index];
        Program program;
        Findings findings;
        findings.ignoreFaults();
        findings.checkpoint = context.findings.checkpoint;
        const CompileContext trial{context.game, code, program, findings, context.newSymbols};
        RoutineCompiler compiler(trial, scopeOf(function));
        Signature signature = compiler.inferSignature(*function.json);
        for (const FunctionId called : compiler.called())
            callers[called.index()].insert(index);
        if (signature == function.signature || ++changes[index] > mostChanges)
            continue;
        function.signature = std::move(signature);
        for (const std::size_t caller : callers[index]) {
            if (!isPending[caller])
                pending.push_back(caller);
            isPending[caller] = true;
        }
    }
}

} // namespace

void compileFunctions(const CompileContext& context, Code& code) {
    inferSignatures(context, code);
    for (Function& function : code.functions)
        RoutineCompiler(context, scopeOf(function)).compileFunction(function);
}

std::vector<Routine> RoutineCompiler::declareParameters(const Json& list, std::span<const FunctionParameter> settled) {
    isInFunction_ = mayAct_ = true;
    std::vector<Routine> entries;
    for (const Json& written : list.items) {
        const Site site = siteOf(*scope_.file, written);
        if (entries.size() == limits::parameters) {
            context_.findings.error("a function cannot have more than %1 parameters"_msg(limits::parameters), site);
            break;
        }
        const Type type = entries.size() < settled.size() ? settled[entries.size()].type : Nothing;
        entries.push_back({out_.here()});
        FunctionParameter& parameter = found_.parameters.emplace_back();
        const Reading reading(*this, written.text, site);
        const bool isDeclared = context_.findings.attempt([&] {
            const Result<Syntax> syntax = parseStatement(written.text);
            if (!syntax || syntax->kind != Syntax::Kind::Assignment || syntax->text != "=" ||
                syntax->parts[0].kind != Syntax::Kind::Name)
                refuse("write a parameter with its default, such as \"amount = 1\""_msg, site);
            const Syntax& name = syntax->parts[0];
            const Syntax& fallback = syntax->parts[1];
            if (findLet(name.text))
                refuse("there are two parameters called '%1'"_msg(name.text), at(name.span));
            context_.findings.define(NameKind::Variable, &written, mention(name));
            declare(name.text, parsed(fallback), type);
            lets_.back().declaration = &written;
            parameter = {name.text, lets_.back().term.type,
                         written.text.substr(fallback.span.begin, fallback.span.size())};
            // A caller may pass anything of its type.
            expectations_.lets.noteChanged(lets_.back().term.source);
            lets_.back().term.source = {};
        });
        if (!isDeclared)
            lets_.push_back({written.text.substr(0, wordLength(written.text)), out_.local(Any)});
    }
    entries.push_back({out_.here()});
    return entries;
}

Signature RoutineCompiler::inferSignature(const Json& function) {
    mayTakeTime_ = true;
    declareParameters(FunctionView(function).parameters());
    block(FunctionView(function).actions());
    found_.result = typeToHold(found_.result);
    return found_;
}

void RoutineCompiler::compileFunction(Function& function) {
    const FunctionView view(*function.json);
    mayTakeTime_ = function.signature.takesTime;
    result_ = function.signature.result;
    function.entries = declareParameters(view.parameters(), function.signature.parameters);
    block(view.actions());
    out_.site = keySiteOf(*function.file, *function.json);
    if (*result_ != Nothing && isReachable_)
        context_.findings.cautions.emplace_back(
            "'%1' can end without giving a value; end it with a 'return'"_msg(function.json->key), out_.site);
    out_.emit({.op = Op::Leave});
    finish();
    function.frame = out_.frame();
}

void RoutineCompiler::returnStatement(const Syntax& syntax) {
    if (branchDepth_ > 0)
        refuse("'%1' cannot leave a 'together'"_msg(syntax.text), at(syntax.span));
    if (!syntax.parts.empty() && !isInFunction_)
        refuse("only a function can return a value"_msg, at(syntax.span));
    isReachable_ = false;
    Term result;
    if (syntax.parts.empty() && result_.value_or(Nothing) != Nothing) {
        refuse("this function gives %1 elsewhere, so this 'return' needs a value too"_msg(describe(*result_)),
               at(syntax.span));
    } else if (!syntax.parts.empty() && result_.value_or(Nothing) != Nothing) {
        result = expect(syntax.parts[0], *result_);
    } else if (!syntax.parts.empty()) {
        found_.result = found_.result == Nothing ? Type(Null) : found_.result;
        result = value(syntax.parts[0]);
        if (firmnessOf(result.type) >= firmnessOf(found_.result) + (found_.result == Null ? 0 : 1))
            found_.result = result.type == Markup ? Type(Text) : result.type;
    }
    out_.site = at(syntax.span);
    if (!isInFunction_)
        out_.empty({});
    out_.emit({.op = isInFunction_ ? Op::Leave : Op::Return, .type = result.type, .b = result.operand});
}

} // namespace footlight
