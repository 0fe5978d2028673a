#pragma once

#include "engine/base/diagnostic.h"

namespace footlight {

/// A piece of parsed code. Spans are offsets into the code that was parsed.
struct Syntax {
    enum class Kind : std::uint8_t {
        Number,
        Seconds, ///< 1.5s
        Boolean, ///< `number` is 0 or 1.
        Null,
        Name,        ///< `text`
        Text,        ///< Quoted text. Its parts are Literal and Insert.
        Literal,     ///< `text` is plain; `markup` keeps the escapes that markup needs.
        Insert,      ///< {parts[0]:text}
        List,        ///< [parts]
        Record,      ///< {parts}, each of them a Field.
        Field,       ///< text: parts[0]
        Member,      ///< parts[0].text
        Index,       ///< parts[0][parts[1]]
        Call,        ///< parts[0](the other parts), where parts[0] is a Name or a Member.
        Unary,       ///< text parts[0]
        Binary,      ///< parts[0] text parts[1]
        Conditional, ///< parts[0] ? parts[1] : parts[2]
        Assignment,  ///< parts[0] text parts[1]
        Let,         ///< let text = parts[0]
        Jump,        ///< `text` is break, continue or return; a return may have parts[0].
    };

    Kind kind = Kind::Null;
    Span span{};     ///< All of it, with any brackets around it.
    Span textSpan{}; ///< Where `text` stands; for Text, what is between the quotes.
    double number = 0;
    std::string text{};
    std::string markup{};
    std::vector<Syntax> parts{};
    int height = 1; ///< Of this tree.
};

// A diagnostic has a span but no file or line.
Result<Syntax> parseExpression(std::string_view code);
Result<Syntax> parseStatement(std::string_view code);
/// Reads a `text` property or a translation: what would stand between quotes, but a quote needs no escape.
Result<Syntax> parseTemplate(std::string_view text);

/// Whether code can use it as a bare name.
bool isIdentifier(std::string_view name);
/// Escapes text to stand between single quotes.
std::string escapeForQuotes(std::string_view text);

} // namespace footlight
