#include "engine/cues/slips.h"

#include "engine/base/strings.h"
#include "engine/cues/builtins.h"
#include "engine/cues/syntax.h"

#include <algorithm>

namespace footlight {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// Longer signs come before those that they begin with.
constexpr std::array<Spelling, 11> signs{{{"&&", "and"},
                                          {"&", "and"},
                                          {"||", "or"},
                                          {"|", "or"},
                                          {"===", "=="},
                                          {"!==", "!="},
                                          {"<>", "!="},
                                          {"~=", "!="},
                                          {"=>", ">="},
                                          {"=<", "<="},
                                          {":=", "="}}};

constexpr std::array<Spelling, 28> names{
    {{"True", "true"},      {"False", "false"},       {"None", "null"},          {"nil", "null"},
     {"undefined", "null"}, {"this", "self"},         {"push", "add"},           {"append", "add"},
     {"contains", "has"},   {"includes", "has"},      {"indexOf", "index_of"},   {"print", "log"},
     {"length", "len"},     {"size", "len"},          {"int", "floor"},          {"sleep", "wait"},
     {"destroy", "remove"}, {"queue_free", "remove"}, {"position", "x"},         {"global_position", "x"},
     {"velocity", "vx"},    {"rotation", "angle"},    {"modulate", "tint"},      {"z_index", "layer"},
     {"flip_h", "flip_x"},  {"flip_v", "flip_y"},     {"randi_range", "random"}, {"move_toward", "approach"}}};

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// `before` and `rest` are the code on either side of where a sign begins.
std::optional<Message> explainSign(std::string_view before, std::string_view rest) {
    for (const auto& [wrong, right] : signs) {
        if (rest.starts_with(wrong))
            return "write '%1' in place of '%2'"_msg(right, wrong);
    }
    if (rest.starts_with("++") || trimmed(rest) == "--" || (rest.starts_with("--") && trimmed(before).empty())) {
        const std::string_view target = trimmed(trimmed(before).empty() ? rest.substr(2) : before);
        return "there is no '%1'; write %2 %3= 1"_msg(rest.substr(0, 2), target, rest.substr(0, 1));
    }
    if (rest.starts_with("//"))
        return "there is no '//'; write floor(a / b) to divide, or put a remark in a \"note\""_msg();
    if (rest.starts_with("/*") || rest.starts_with('#'))
        return "code has no comments; put a remark in a \"note\", or a colour in single quotes"_msg();
    if (rest.starts_with("**") || rest.starts_with('^'))
        return "write pow(a, b) for a power"_msg();
    if (rest.starts_with(';'))
        return "an action needs no ';'; write each as an item of its own"_msg();
    if (rest.starts_with('!') && (wordLength(trimmed(rest.substr(1))) > 0 || rest.starts_with("!(")))
        return "write '%1' in place of '%2'"_msg("not", "!");
    for (const auto& [opening, closing] :
         {Spelling{"\"", "\""}, {"`", "`"}, {"\u2018", "\u2019"}, {"\u2019", "\u2019"}, {"\u201C", "\u201D"}}) {
        if (rest.starts_with(opening)) {
            const std::string_view inside = rest.substr(opening.size());
            return "text in cues goes in straight single quotes; write '%1'"_msg(
                escapeForQuotes(inside.substr(0, inside.find(closing))));
        }
    }
    return std::nullopt;
}

std::optional<Message> explainFirstWord(std::string_view word) {
    if (isOneOf(word, {"if", "else", "elif", "elseif", "elsif"}))
        return "'%1' is not an action; write a block such as {\"if\": \"x > 0\", \"then\": […], \"else\": […]}"_msg(
            word);
    if (isOneOf(word, {"for", "foreach", "each", "while", "repeat"}))
        return "a loop is a block, such as {\"each\": \"bag\", \"as\": \"item\", \"do\": […]}; there are also \"repeat\" and \"while\""_msg();
    if (isOneOf(word, {"var", "const", "local", "int", "float"}))
        return "write '%1' in place of '%2'"_msg("let", word);
    if (isOneOf(word, {"def", "function", "func", "fn"}))
        return "a function is written under \"functions\", beside \"vars\""_msg();
    return std::nullopt;
}

/// say(Boo!)
std::optional<Diagnostic> explainBareText(std::string_view code) {
    const std::size_t open = code.find('(');
    const std::size_t close = code.rfind(')');
    if (open >= close || close == std::string_view::npos || !trimmed(code.substr(close + 1)).empty())
        return std::nullopt;
    const std::string_view callee = trimmed(code.substr(0, open));
    const BuiltinInfo* info = findBuiltin(callee.substr(callee.rfind('.') + 1));
    const std::string_view inside = code.substr(open + 1, close - open - 1);
    if (!info || info->parameters.empty() || info->parameters[0].type.isScalar() || wordLength(inside) == 0 ||
        inside.find_first_of("([=<>+*\"") != std::string_view::npos || inside.ends_with('\''))
        return std::nullopt;
    return Diagnostic{"text goes in single quotes; write %1('%2')"_msg(callee, escapeForQuotes(inside)),
                      {.span = {static_cast<std::uint32_t>(open + 1), static_cast<std::uint32_t>(close)}}};
}

} // namespace

std::optional<Diagnostic> explainSlip(std::string_view code, CodeKind kind) {
    const std::vector<Token> tokens = tokenize(code, kind);
    if (kind == CodeKind::Statement && !tokens.empty()) {
        if (std::optional<Message> advice = explainFirstWord(tokens[0].in(code)))
            return Diagnostic{std::move(*advice), {.span = tokens[0].span}};
    }
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::Sign)
            continue;
        if (std::optional<Message> advice =
                explainSign(code.substr(0, token.span.begin), code.substr(token.span.begin)))
            return Diagnostic{std::move(*advice), {.span = token.span}};
    }
    return kind == CodeKind::Statement ? explainBareText(code) : std::nullopt;
}

std::string_view usualNameFor(std::string_view name) {
    const auto* found = std::ranges::find(names, name, &Spelling::first);
    return found == names.end() ? std::string_view() : found->second;
}

} // namespace footlight
