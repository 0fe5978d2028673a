#pragma once

#include "engine/base/bytes.h"
#include "engine/base/color.h"
#include "engine/base/diagnostic.h"
#include "engine/base/geometry.h"

namespace footlight {

class Font;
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
};

/// A typeface with a cache of its glyphs. Threads may share it.
/// Sizes are in pixels, and 0 is the usual one. A font of bitmaps gives the nearest that it can keep crisp.
class Font {
public:
    /// The pixel font that every game has.
    static SharedFont builtIn();
    static Result<SharedFont> load(SharedBytes file);

    struct Face;
    explicit Font(std::unique_ptr<Face> face);
    ~Font();

    bool has(char32_t character) const;
    /// The built-in font stands in for what this one lacks.
    const Glyph& glyph(char32_t character, int size) const;
    /// What to add to the advance between two glyphs of this font.
    int kerning(const Glyph& left, const Glyph& right, int size) const;

private:
    std::unique_ptr<Face> face_;
};

} // namespace footlight
