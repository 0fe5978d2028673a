#pragma once

#include <freetype/freetype.h>
#include <vector>

namespace footlight {

/// Finds a font's glyph for a character, by the font's own Unicode, Symbol or Mac Roman map. The map that FreeType
/// makes up from the names of glyphs is never used, since the exports' FreeType does not know the names.
class CharacterMap {
public:
    CharacterMap() = default;
    explicit CharacterMap(FT_FaceRec& face);

    bool empty() const { return maps_.empty(); }
    /// 0 if the font lacks it.
    unsigned glyphOf(char32_t character) const;
    /// The glyphs of the first `count` characters of each map.
    std::vector<unsigned> firstGlyphs(std::size_t count) const;

private:
    std::vector<FT_CharMap> maps_; ///< In the order that they are tried.
};

} // namespace footlight
