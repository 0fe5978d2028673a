#pragma once

#include "engine/base/bytes.h"
#include "engine/base/color.h"
#include "engine/base/diagnostic.h"
#include "engine/base/geometry.h"

namespace footlight {

class Font;
class GlyphSource;
using SharedFont = std::shared_ptr<const Font>;

/// The room that a line takes above and below its baseline.
struct LineMetrics {
    int ascent = 0;
    int descent = 0;
};

/// A rendered character. It lives as long as its font.
struct Glyph {
    Size size{};    ///< Empty for a space.
    Point offset{}; ///< Of its top left, from the pen on the baseline.
    int advance = 0;
    LineMetrics line{};
    unsigned index = 0;          ///< Within its font; 0 if it stands in for a character that the font lacks.
    std::vector<Color> pixels{}; ///< Black, with the shape in the alpha, and padded for the compositor.
    bool hasColors = false;      ///< Its pixels are not black, and are to be multiplied by the text's colour.
};

/// Characters of one font and direction, with the text around them.
struct TextRun {
    std::u32string_view text{};
    std::size_t first = 0;
    std::size_t end = 0;
    bool rightToLeft = false;
    int size = 0;
};

/// One of the glyphs that together show the characters from `first` to `last`, and which cannot be parted.
struct ShapedGlyph {
    const Glyph* glyph = nullptr;
    Point offset{};  ///< From the pen at their left.
    int advance = 0; ///< Of them all.
    std::size_t first = 0;
    std::size_t last = 0;
};

/// A typeface with a cache of its glyphs. Threads may share it.
/// Sizes are in pixels, and 0 is the usual one. A font of bitmaps gives the nearest that it can keep crisp.
class Font {
public:
    /// The pixel font that every game has.
    static const SharedFont& builtIn();
    static Result<SharedFont> load(SharedBytes file);

    struct Face;
    explicit Font(std::unique_ptr<GlyphSource> source);
    ~Font();

    bool has(char32_t character) const;
    /// For a pixel font, one at which it is crisp.
    int usualSize() const;
    /// The built-in font stands in for what this one lacks.
    const Glyph& glyph(char32_t character, int size) const;
    /// What to add to the advance between two glyphs of this font.
    int kerning(const Glyph& left, const Glyph& right, int size) const;

    /// Whether it has letters of a script such as Arabic or Thai, which only `shape` sets rightly.
    bool needsShaper() const;
    /// In the order of reading.
    std::vector<ShapedGlyph> shape(TextRun run) const;

private:
    std::unique_ptr<Face> face_;
};

} // namespace footlight
