#pragma once

#include "engine/base/color.h"
#include "engine/base/geometry.h"
#include "engine/image/sprite.h"
#include "engine/text/font.h"

#include <functional>

namespace footlight {

/// `Start` is the side at which each paragraph is begun: the right for Hebrew or Arabic.
enum class Align { Left, Center, Right, Start };

struct TextStyle {
    const Font* font = nullptr; ///< Null is the built-in font.
    int size = 0;               ///< Pixels; 0 is the font's usual size.
    Color color{255, 255, 255};
    Align align = Align::Left;
    int width = 0;         ///< Lines wrap here; 0 never wraps.
    double typewriter = 0; ///< Ticks for each character; 0 shows all at once.

    friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

enum class TextMotion : std::uint8_t { None, Wave, Shake };

/// A picture that is set like a letter.
struct TextIcon {
    Glyph glyph{};
    SharedSprite sprite{}; ///< Without one, the glyph has the pixels.
    int frame = 0;
};

struct PlacedGlyph {
    const Glyph* glyph = nullptr;
    Point position{}; ///< Of its top left, from the text's origin.
    Color color{};
    int shownAt = 0; ///< It is drawn once the text is this many ticks old.
    TextMotion motion = TextMotion::None;
    const TextIcon* icon = nullptr;
};

/// A line begins where the one before it ends.
struct TextLine {
    std::size_t glyphEnd = 0; ///< One past its last glyph.
    int bottom = 0;
    int width = 0;
    bool rightToLeft = false; ///< Its paragraph is.
};

/// With a width, the text fills the column from 0 to that width, and lines are aligned within it.
/// Without one, each line starts, is centred or ends at 0. The top is at 0.
struct TextLayout {
    std::vector<PlacedGlyph> glyphs{}; ///< In the order of reading.
    Rect bounds{};                     ///< Of the lines. Empty if there is no text.
    int duration = 0;                  ///< The age at which the typewriter has ended, pauses included.
    std::vector<TextLine> lines{};
    std::vector<std::shared_ptr<const TextIcon>> icons{}; ///< Those that its glyphs point to.
};

/// Finds the font that a [font=NAME] names. Null keeps the current one.
using FontFinder = std::function<const Font*(std::string_view name)>;
/// Finds the sprite that an [icon=NAME] names. Null leaves the icon out.
using SpriteFinder = std::function<SharedSprite(std::string_view name)>;

/// Replaces `layout`, reusing its memory: with cached glyphs, Latin, Greek and Cyrillic allocate nothing.
void layOutText(std::string_view markup, const TextStyle& style, const FontFinder& findFont, TextLayout& layout,
                const SpriteFinder& findSprite = {});

/// The first character that cannot be drawn in the font that it is set in; 0 if there is none.
char32_t firstLackingCharacter(std::string_view markup, const Font* font, const FontFinder& findFont);

} // namespace footlight
