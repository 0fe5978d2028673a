#include "editor/cues/form/statement.h"

#include "engine/cues/syntax.h"

namespace footlight {
namespace {

using Kind = StatementParts::Kind;

std::string textOf(std::string_view code, Span span) {
    return std::string(code.substr(span.begin, span.size()));
}

std::optional<StatementParts> splitCall(std::string_view code, const Syntax& call, const Vocabulary* vocabulary) {
    if (call.kind != Syntax::Kind::Call)
        return std::nullopt;
    const Syntax& name = call.parts[0];
    StatementParts parts{.kind = Kind::Call};
    if (vocabulary)
        parts.function = vocabulary->functionCalled(textOf(code, name.span));
    if (name.kind == Syntax::Kind::Member)
        parts.subject = textOf(code, name.parts[0].span);
    if (parts.function) {
        parts.function->code = name.text;
    } else {
        const BuiltinInfo* builtin = parts.builtin = findBuiltin(name.text, call.parts.size() - 1);
        if (!builtin ||
            (builtin->form != BuiltinInfo::Form::Action && builtin->form != BuiltinInfo::Form::TimedAction) ||
            (!parts.subject.empty() && builtin->subject == BuiltinInfo::Subject::None))
            return std::nullopt;
    }
    for (const Syntax& argument : std::span(call.parts).subspan(1))
        parts.values.push_back(textOf(code, argument.span));
    const std::vector<Parameter> parameters = parts.parameters();
    while (parts.values.size() < parameters.size())
        if (parts.values.emplace_back(parameters[parts.values.size()].fallback).empty())
            return std::nullopt;
    if (parts.values.size() > parameters.size() && !(parts.builtin && parts.builtin->repeatsLast))
        return std::nullopt;
    return parts;
}

/// Escapes or frees the quotes that stand outside every {expression}.
std::string withQuotes(std::string_view text, std::string_view quote) {
    std::string result;
    int depth = 0;
    std::uint32_t copied = 0;
    for (const Token& token : tokenize(text, CodeKind::Markup)) {
        const std::string_view written = token.in(text);
        if (token.kind == Token::Kind::Sign)
            depth += (written == "{") - (written == "}");
        if (token.kind != Token::Kind::Text || depth > 0)
            continue;
        result += text.substr(copied, token.span.begin - copied);
        copied = token.span.end;
        for (std::size_t i = 0; i < written.size(); ++i) {
            const std::string_view piece = written.substr(i, written[i] == '\\' ? 2 : 1);
            i += piece.size() - 1;
            result += piece == "'" || piece == "\\'" ? quote : piece == "\\" ? "\\\\" : piece;
        }
    }
    return result.append(text.substr(copied));
}

} // namespace

std::vector<Parameter> StatementParts::parameters() const {
    if (builtin)
        return builtin->parameters;
    std::vector<Parameter> list;
    for (const FunctionParameter& parameter : function->function->parameters)
        list.push_back({.name = parameter.name, .type = parameter.type, .fallback = parameter.fallback});
    return list;
}

bool StatementParts::takesTime() const {
    return function ? function->function->takesTime : builtin && builtin->form == BuiltinInfo::Form::TimedAction;
}

bool StatementParts::hasShapeOf(const StatementParts& other) const {
    return kind == other.kind && builtin == other.builtin && values.size() == other.values.size();
}

StatementParts splitStatement(std::string_view code, const Vocabulary* vocabulary) {
    if (const Result<Syntax> syntax = parseStatement(code)) {
        if (syntax->kind == Syntax::Kind::Assignment)
            return {.kind = Kind::Assignment,
                    .target = textOf(code, syntax->parts[0].span),
                    .sign = syntax->text,
                    .values = {textOf(code, syntax->parts[1].span)}};
        if (syntax->kind == Syntax::Kind::Let) {
            StatementParts parts =
                splitCall(code, syntax->parts[0], vocabulary)
                    .value_or(StatementParts{.kind = Kind::Let, .values = {textOf(code, syntax->parts[0].span)}});
            parts.target = syntax->text;
            return parts;
        }
        if (syntax->kind == Syntax::Kind::Jump)
            return {.kind = Kind::Jump,
                    .sign = syntax->text,
                    .values = {syntax->parts.empty() ? "" : textOf(code, syntax->parts[0].span)}};
        if (std::optional<StatementParts> call = splitCall(code, *syntax, vocabulary))
            return *call;
    }
    return {.values = {std::string(code)}};
}

std::string joinStatement(const StatementParts& parts) {
    if (parts.kind == Kind::Code)
        return parts.values[0];
    if (parts.kind == Kind::Jump)
        return parts.values[0].empty() ? parts.sign : parts.sign + ' ' + parts.values[0];
    if (parts.kind == Kind::Assignment)
        return parts.target + ' ' + parts.sign + ' ' + parts.values[0];
    std::string code = parts.kind == Kind::Call && parts.target.empty() ? "" : "let " + parts.target + " = ";
    if (parts.kind == Kind::Let)
        return code + parts.values[0];
    const std::vector<Parameter> parameters = parts.parameters();
    std::size_t count = parts.values.size();
    while (count > 0 && count <= parameters.size() && !parameters[count - 1].fallback.empty() &&
           parts.values[count - 1] == parameters[count - 1].fallback)
        --count;
    code += (parts.subject.empty() ? "" : parts.subject + '.') +
            (parts.builtin ? std::string(parts.builtin->name) : parts.function->code) + '(';
    for (std::size_t i = 0; i < count; ++i)
        code += (i > 0 ? ", " : "") + parts.values[i];
    return code + ')';
}

std::string subjectOf(const Vocabulary& vocabulary, const StatementParts& parts) {
    if (parts.kind == Kind::Assignment)
        return vocabulary.playerIn(parts.target).value_or("");
    if (parts.function)
        return std::ranges::count(holderWords(), parts.subject) > 0 ? "" : parts.subject;
    return parts.builtin && parts.builtin->subject != BuiltinInfo::Subject::List ? parts.subject : "";
}

std::optional<std::string> plainTextIn(std::string_view code) {
    const Result<Syntax> syntax = parseExpression(code);
    if (!syntax || syntax->kind != Syntax::Kind::Text ||
        std::ranges::count(syntax->parts, Syntax::Kind::Insert, &Syntax::kind) > 0)
        return std::nullopt;
    return syntax->parts.empty() ? std::string() : syntax->parts[0].text;
}

std::string quotedText(std::string_view text) {
    return '\'' + escapeForQuotes(text) + '\'';
}

std::optional<std::string> templateIn(std::string_view code) {
    const Result<Syntax> syntax = parseExpression(code);
    if (!syntax || syntax->kind != Syntax::Kind::Text)
        return std::nullopt;
    return withQuotes(textOf(code, syntax->textSpan), "'");
}

std::string quotedTemplate(std::string_view text) {
    return '\'' + withQuotes(text, "\\'") + '\'';
}

} // namespace footlight
