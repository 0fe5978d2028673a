#include "engine/text/character_map.h"

#include <algorithm>
#include <freetype/tttables.h>
#include <string_view>

namespace footlight {
namespace {

constexpr char32_t asciiEnd = 0x80;
/// The characters of Mac Roman that follow ASCII.
constexpr std::u16string_view macRoman = u"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
                                         u"¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uF8FFÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
static_assert(macRoman.size() == 128);

/// Whether the map is in the file, and holds a character.
bool isUsable(FT_CharMap map) {
    FT_UInt glyph = 0;
    if (FT_Get_CMap_Format(map) >= 0 && FT_Set_Charmap(map->face, map) == 0)
        FT_Get_First_Char(map->face, &glyph);
    return glyph != 0;
}

FT_CharMap lastUsable(FT_FaceRec& face, FT_Encoding encoding) {
    for (int i = face.num_charmaps - 1; i >= 0; --i) {
        if (face.charmaps[i]->encoding == encoding && isUsable(face.charmaps[i]))
            return face.charmaps[i];
    }
    return nullptr;
}

/// A Symbol map has its 256 codes at the start of Unicode, or on one of three pages of the private area.
unsigned symbolGlyph(FT_Face face, char32_t character) {
    unsigned glyph = FT_Get_Char_Index(face, character);
    for (char32_t page = 0xF000; glyph == 0 && character <= 0xFF && page <= 0xF200; page += 0x100)
        glyph = FT_Get_Char_Index(face, page + character);
    return glyph;
}

unsigned macRomanGlyph(FT_Face face, char32_t character) {
    if (character < asciiEnd)
        return FT_Get_Char_Index(face, character);
    const auto place = std::ranges::find(macRoman, character) - macRoman.begin();
    return place < std::ssize(macRoman) ? FT_Get_Char_Index(face, asciiEnd + place) : 0;
}

} // namespace

CharacterMap::CharacterMap(FT_FaceRec& face) {
    // FreeType has selected the widest of the Unicode maps.
    FT_CharMap widest = face.charmap;
    for (FT_CharMap map : {widest && isUsable(widest) ? widest : lastUsable(face, FT_ENCODING_UNICODE),
                           lastUsable(face, FT_ENCODING_MS_SYMBOL)}) {
        if (map)
            maps_.push_back(map);
    }
    if (FT_CharMap mac = lastUsable(face, FT_ENCODING_APPLE_ROMAN); mac && maps_.empty())
        maps_.push_back(mac);
}

unsigned CharacterMap::glyphOf(char32_t character) const {
    for (FT_CharMap map : maps_) {
        FT_Set_Charmap(map->face, map);
        const unsigned glyph = map->encoding == FT_ENCODING_MS_SYMBOL     ? symbolGlyph(map->face, character)
                               : map->encoding == FT_ENCODING_APPLE_ROMAN ? macRomanGlyph(map->face, character)
                                                                          : FT_Get_Char_Index(map->face, character);
        if (glyph != 0)
            return glyph;
    }
    return 0;
}

std::vector<unsigned> CharacterMap::firstGlyphs(std::size_t count) const {
    std::vector<unsigned> glyphs;
    for (FT_CharMap map : maps_) {
        FT_Set_Charmap(map->face, map);
        FT_UInt glyph = 0;
        FT_ULong code = FT_Get_First_Char(map->face, &glyph);
        for (std::size_t taken = 0; glyph != 0 && taken < count; ++taken) {
            glyphs.push_back(glyph);
            code = FT_Get_Next_Char(map->face, code, &glyph);
        }
    }
    return glyphs;
}

} // namespace footlight
