#include "engine/cues/compiler/half_typed.h"

#include <algorithm>
#include <ranges>

namespace footlight {
namespace {

/// Something that has been opened.
struct Opening {
    std::string_view closer;
    std::size_t argumentsOwed = 0;
};

std::string_view closerOf(std::string_view sign) {
    // The other branch is text, so that it asks nothing of a quoted first one.
    return sign == "(" ? ")" : sign == "[" ? "]" : sign == "{" ? "}" : sign == "?" ? ": ''" : sign == "'" ? "'" : "";
}

} // namespace

std::size_t argumentsNeededBy(std::string_view name) {
    const BuiltinInfo* builtin = findBuiltin(name);
    return builtin ? std::ranges::count(builtin->parameters, std::string_view(), &Parameter::fallback) : 0;
}

std::string endingFor(std::string_view code, CodeKind kind) {
    std::vector<Opening> open;
    std::string_view word;
    for (const Token& token : tokenize(code, kind)) {
        const std::string_view sign = token.kind >= Token::Kind::Quote ? token.in(code) : std::string_view();
        if (!open.empty() && sign == open.back().closer.substr(0, 1))
            open.pop_back();
        else if (!closerOf(sign).empty())
            open.push_back({closerOf(sign), sign == "(" ? argumentsNeededBy(word) : 0});
        else if (sign == "," && !open.empty() && open.back().argumentsOwed > 0)
            --open.back().argumentsOwed;
        word = token.isWord() ? token.in(code) : std::string_view();
    }
    std::string ending;
    for (const Opening& opening : std::views::reverse(open)) {
        for (std::size_t argument = 1; argument < opening.argumentsOwed; ++argument)
            ending += ", 0";
        ending += opening.closer;
    }
    return ending;
}

std::string qualifierOf(std::string_view code, std::span<const Token> tokens, std::size_t word) {
    if (word == 0 || tokens[word - 1].kind != Token::Kind::Sign || tokens[word - 1].in(code) != ".")
        return {};
    const auto isName = [&](const Token& token) { return token.isWord() && !isReserved(token.in(code)); };
    std::size_t first = word - 1;
    for (int depth = 0; first > 0; --first) {
        const Token& token = tokens[first - 1];
        const std::string_view sign = token.kind == Token::Kind::Sign ? token.in(code) : std::string_view();
        const bool closes = sign == ")" || sign == "]";
        // A name is part of it only by way of a dot, a call or an index.
        const bool isJoined = !tokens[first].isWord();
        if (depth == 0 && sign != "." && !(isJoined && (closes || isName(token))))
            break;
        depth += closes ? 1 : sign == "(" || sign == "[" ? -1 : 0;
    }
    const std::uint32_t begin = tokens[first].span.begin;
    return std::string(code.substr(begin, tokens[word - 1].span.end - begin));
}

} // namespace footlight
