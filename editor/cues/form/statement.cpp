#include "editor/cues/form/statement.h"

#include "engine/cues/syntax.h"

namespace footlight {
namespace {

using Kind = StatementParts::Kind;

std::string textOf(std::string_view code, Span span) {
    return std::string(code.substr(span.begin, span.size()));
}

std::optional<StatementParts> splitCall(std::string_view code, const Syntax& call) {
    const BuiltinInfo* builtin =
        call.kind == Syntax::Kind::Call ? findBuiltin(call.parts[0].text, call.parts.size() - 1) : nullptr;
    if (!builtin || (builtin->form != BuiltinInfo::Form::Action && builtin->form != BuiltinInfo::Form::TimedAction))
        return std::nullopt;
    StatementParts parts{.kind = Kind::Call, .builtin = builtin};
    if (call.parts[0].kind == Syntax::Kind::Member)
        parts.subject = textOf(code, call.parts[0].parts[0].span);
    for (const Syntax& argument : std::span(call.parts).subspan(1))
        parts.values.push_back(textOf(code, argument.span));
    while (parts.values.size() < builtin->parameters.size())
        if (parts.values.emplace_back(builtin->parameters[parts.values.size()].fallback).empty())
            return std::nullopt;
    const bool hasStraySubject = !parts.subject.empty() && builtin->subject == BuiltinInfo::Subject::None;
    if (hasStraySubject || (parts.values.size() > builtin->parameters.size() && !builtin->repeatsLast))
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

bool StatementParts::hasShapeOf(const StatementParts& other) const {
    return kind == other.kind && builtin == other.builtin && values.size() == other.values.size();
}

StatementParts splitStatement(std::string_view code) {
    if (const Result<Syntax> syntax = parseStatement(code)) {
        if (syntax->kind == Syntax::Kind::Assignment)
            return {.kind = Kind::Assignment,
                    .target = textOf(code, syntax->parts[0].span),
                    .sign = syntax->text,
                    .values = {textOf(code, syntax->parts[1].span)}};
        if (syntax->kind == Syntax::Kind::Let) {
            StatementParts parts =
                splitCall(code, syntax->parts[0])
                    .value_or(StatementParts{.kind = Kind::Let, .values = {textOf(code, syntax->parts[0].span)}});
            parts.target = syntax->text;
            return parts;
        }
        if (std::optional<StatementParts> call = splitCall(code, *syntax))
            return *call;
    }
    return {.values = {std::string(code)}};
}

std::string joinStatement(const StatementParts& parts) {
    if (parts.kind == Kind::Code)
        return parts.values[0];
    if (parts.kind == Kind::Assignment)
        return parts.target + ' ' + parts.sign + ' ' + parts.values[0];
    std::string code = parts.kind == Kind::Call && parts.target.empty() ? "" : "let " + parts.target + " = ";
    if (parts.kind == Kind::Let)
        return code + parts.values[0];
    const auto& parameters = parts.builtin->parameters;
    std::size_t count = parts.values.size();
    while (count > 0 && count <= parameters.size() && !parameters[count - 1].fallback.empty() &&
           parts.values[count - 1] == parameters[count - 1].fallback)
        --count;
    code += (parts.subject.empty() ? "" : parts.subject + '.') + std::string(parts.builtin->name) + '(';
    for (std::size_t i = 0; i < count; ++i)
        code += (i > 0 ? ", " : "") + parts.values[i];
    return code + ')';
}

std::string subjectOf(const Vocabulary& vocabulary, const StatementParts& parts) {
    if (parts.kind == Kind::Assignment)
        return vocabulary.playerIn(parts.target).value_or("");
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
