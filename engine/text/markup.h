#pragma once

#include "engine/base/color.h"
#include "engine/base/diagnostic.h"

/// Markup is text with [color=#rrggbb]…[/color], [font=NAME]…[/font], [wave]…[/wave], [shake]…[/shake],
/// [pause=N], [icon=SPRITE], [icon=SPRITE:FRAME] and [key=LABEL] in it.
/// A backslash makes the next character plain, and brackets that are none of these tags are plain too.
namespace footlight {

struct MarkupToken {
    enum class Kind { Character, Color, EndColor, Font, EndFont, Pause, Wave, EndWave, Shake, EndShake, Icon, Key };

    Kind kind = Kind::Character;
    char32_t character = 0;
    std::string_view text{}; ///< The bytes of a character, the name of a font or a sprite, or a key's label.
    Color color{};
    int ticks = 0;
    int frame = 0;
};

/// Reads the character or tag at `offset` and moves past it. A tag with a bad value is read as characters.
MarkupToken nextToken(std::string_view markup, std::size_t& offset);

/// Appends text so that none of it is read as a tag.
void appendEscaped(std::string& markup, std::string_view text);
/// What a reader sees.
std::string withoutMarkup(std::string_view markup);

struct MarkupCheck {
    std::vector<Span> fontNames{};
    std::vector<Span> spriteNames{};
    Diagnostics problems{}; ///< Such as [color=red]. Their spans are offsets into the markup.
};
MarkupCheck checkMarkup(std::string_view markup);

} // namespace footlight
