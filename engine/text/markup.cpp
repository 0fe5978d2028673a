#include "engine/text/markup.h"

#include "engine/base/strings.h"

#include <charconv>

namespace footlight {
namespace {

using Kind = MarkupToken::Kind;

/// Looking no further than this keeps a text full of brackets quick to read.
constexpr std::size_t longestTag = 300;

struct Tag {
    Kind kind;
    std::string_view value;
    std::size_t end;
};

std::optional<Tag> tagAt(std::string_view markup, std::size_t offset) {
    if (markup[offset] != '[')
        return {};
    const std::string_view rest = markup.substr(offset + 1, longestTag);
    const std::size_t length = rest.find_first_of("[]");
    if (length == std::string_view::npos || rest[length] != ']')
        return {};
    const std::string_view inside = rest.substr(0, length);
    using Start = std::pair<std::string_view, Kind>;
    static constexpr std::array starts{
        Start{"color=", Kind::Color},  Start{"/color", Kind::EndColor}, Start{"font=", Kind::Font},
        Start{"/font", Kind::EndFont}, Start{"pause=", Kind::Pause},    Start{"wave", Kind::Wave},
        Start{"/wave", Kind::EndWave}, Start{"shake", Kind::Shake},     Start{"/shake", Kind::EndShake},
        Start{"icon=", Kind::Icon},    Start{"key=", Kind::Key}};
    for (const auto& [start, kind] : starts)
        if (start.ends_with('=') ? inside.starts_with(start) : inside == start)
            return Tag{kind, inside.substr(start.size()), offset + length + 2};
    return {};
}

bool readCount(std::string_view text, int& count) {
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    return error == std::errc{} && stop == text.data() + text.size() && count >= 0;
}

std::optional<MarkupToken> tokenOf(const Tag& tag) {
    MarkupToken token{.kind = tag.kind, .text = tag.value};
    if (tag.kind == Kind::Color) {
        const std::optional<Color> color = parseColor(tag.value);
        if (!color)
            return {};
        token.color = *color;
    } else if (tag.kind == Kind::Pause) {
        if (!readCount(tag.value, token.ticks))
            return {};
    } else if (const std::size_t colon = tag.value.find(':');
               tag.kind == Kind::Icon && colon != std::string_view::npos) {
        token.text = tag.value.substr(0, colon);
        if (!readCount(tag.value.substr(colon + 1), token.frame))
            return {};
    }
    return token;
}

} // namespace

MarkupToken nextToken(std::string_view markup, std::size_t& offset) {
    if (const char byte = markup[offset]; (byte & 0x80) == 0 && byte != '[' && byte != '\\')
        return {.character = static_cast<char32_t>(byte), .text = markup.substr(offset++, 1)};
    if (const std::optional<Tag> tag = tagAt(markup, offset)) {
        if (const std::optional<MarkupToken> token = tokenOf(*tag)) {
            offset = tag->end;
            return *token;
        }
    }
    if (markup[offset] == '\\' && offset + 1 < markup.size())
        ++offset;
    const std::size_t start = offset;
    const char32_t character = nextCharacter(markup, offset);
    return {.character = character, .text = markup.substr(start, offset - start)};
}

void appendEscaped(std::string& markup, std::string_view text) {
    for (const char byte : text) {
        if (byte == '[' || byte == ']' || byte == '\\')
            markup += '\\';
        markup += byte;
    }
}

std::string withoutMarkup(std::string_view markup) {
    std::string text;
    for (std::size_t offset = 0; offset < markup.size();)
        if (const MarkupToken token = nextToken(markup, offset); token.kind == Kind::Character)
            text += token.text;
    return text;
}

MarkupCheck checkMarkup(std::string_view markup) {
    MarkupCheck check;
    for (std::size_t offset = 0; offset < markup.size(); nextToken(markup, offset)) {
        const std::optional<Tag> tag = tagAt(markup, offset);
        if (!tag)
            continue;
        const auto valueEnd = static_cast<std::uint32_t>(tag->end - 1);
        const Span value{valueEnd - static_cast<std::uint32_t>(tag->value.size()), valueEnd};
        if (tag->kind == Kind::Font)
            check.fontNames.push_back(value);
        const std::optional<MarkupToken> token = tokenOf(*tag);
        if (token && tag->kind == Kind::Icon)
            check.spriteNames.push_back({value.begin, value.begin + static_cast<std::uint32_t>(token->text.size())});
        if (token)
            continue;
        const Phrase problem = tag->kind == Kind::Color  ? "'%1' is not a colour; write it as [color=#rrggbb]"_msg
                               : tag->kind == Kind::Icon ? "'%1' is not a sprite and a frame, as in [icon=coin:2]"_msg
                                                         : "'%1' is not a whole number of ticks, as in [pause=30]"_msg;
        check.problems.push_back({problem(tag->value), {.span = value}});
    }
    return check;
}

} // namespace footlight
