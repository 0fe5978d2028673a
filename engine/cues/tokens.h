#pragma once

#include "engine/project/schema.h"

#include <array>

namespace footlight {

/// What a string of a game's files holds.
enum class CodeKind : std::uint8_t { None, Expression, Statement, Trigger, Markup };

/// For a string that stands where this schema applies. Null is allowed.
CodeKind codeKindOf(const Schema* schema);

/// A word or sign of the cue language.
struct Token {
    enum class Kind : std::uint8_t { Name, Property, Builtin, Keyword, Trigger, Number, Text, Quote, Sign };

    Kind kind = Kind::Sign;
    Span span{};

    bool isWord() const { return kind <= Kind::Trigger; }
    std::string_view in(std::string_view code) const { return code.substr(span.begin, span.size()); }
};

/// Unlike parsing, this makes sense of half-typed code. Quoted text is cut where an {expression} is inserted, and
/// spaces outside quotes belong to no token.
std::vector<Token> tokenize(std::string_view code, CodeKind kind);

// The words that cannot be names.
inline constexpr std::array<std::string_view, 3> constantWords{"true", "false", "null"};
inline constexpr std::array<std::string_view, 2> joiningWords{"and", "or"};
inline constexpr std::array<std::string_view, 1> leadingWords{"not"};
inline constexpr std::array<std::string_view, 1> statementWords{"let"};
bool isReserved(std::string_view word);

/// These begin statements, and can be names too.
inline constexpr std::array<std::string_view, 3> jumpWords{"break", "continue", "return"};
inline constexpr std::string_view tablesWord = "tables";

/// The words that stand before a dot and are no values themselves, such as `game` and `camera`.
std::span<const std::string_view> holderWords();

// The length of what stands at the start of `code`; 0 if it is something else.
std::size_t wordLength(std::string_view code);
/// Without the `s` of seconds.
std::size_t numberLength(std::string_view code);
/// Of a word, or else of a sign of one or two characters.
std::size_t wordOrSignLength(std::string_view code);

} // namespace footlight
