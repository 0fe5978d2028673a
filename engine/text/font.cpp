#include "engine/text/font.h"

#include "engine/base/limits.h"
#include "engine/text/character_map.h"
#include "engine/text/rasterize.h"

#include <freetype/ftmodapi.h>
#include <freetype/tttables.h>
#include <freetype/tttags.h>
#include <mutex>
#include <unordered_map>

namespace footlight {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view builtInFile{
#include "built_in_font.inc"
    ""sv};

/// Pixel fonts are mostly drawn on a grid of 8 or 16, and are crisp at this size.
constexpr int usualOutlineSize = 16;

/// The editor's FreeType opens more kinds of file than the exports', so only those that both open are let in.
bool isTrueTypeOrOpenType(ByteView file) {
    constexpr std::array marks{"\0\1\0\0"sv, "\0\2\0\0"sv, "true"sv, "OTTO"sv, "ttcf"sv, "wOFF"sv};
    return std::ranges::count(marks, asText(file).substr(0, 4)) > 0;
}

bool hasTable(FT_Face face, FT_ULong tag) {
    FT_ULong length = 0;
    return FT_Load_Sfnt_Table(face, tag, 0, nullptr, &length) == 0;
}

} // namespace

struct Font::Face {
    SharedBytes file;
    // FreeType's objects serve one thread at a time, so each font has a library of its own.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    FT_Face face = nullptr;
    CharacterMap characters;
    std::mutex mutex;
    std::unordered_map<std::uint32_t, Glyph> glyphs;

    Result<> open(ByteView bytes) {
        FT_Library created = nullptr;
        if (FT_Init_FreeType(&created) != 0)
            throw std::bad_alloc();
        library.reset(created);
        // FREETYPE_PROPERTIES, in the environment, could otherwise thicken the letters.
        const FT_Bool yes = 1;
        FT_Property_Set(created, "cff", "no-stem-darkening", &yes);

        if (asText(bytes).starts_with("wOF2"))
            return fail("this is a WOFF2 font, which games cannot read; use its TrueType or OpenType file"_msg);
        if (!isTrueTypeOrOpenType(bytes) ||
            FT_New_Memory_Face(created, bytes.data(), static_cast<FT_Long>(bytes.size()), 0, &face) != 0 ||
            !FT_IS_SFNT(face) || !(FT_IS_SCALABLE(face) || FT_HAS_FIXED_SIZES(face)))
            return fail("this is not a TrueType font, or it is damaged"_msg);
        if (hasTable(face, TTAG_CBDT) || hasTable(face, TTAG_sbix))
            return fail("the font's characters are colour pictures, which games cannot draw; use sprites"_msg);
        characters = CharacterMap(*face);
        if (characters.empty())
            return fail("the font has no Unicode, Symbol or Mac Roman character map, so no text can use it"_msg);
        if (!drawsAnything())
            return fail("the font's characters are blank or damaged"_msg);
        return {};
    }

    bool drawsAnything() const {
        constexpr std::size_t sample = 500;
        return std::ranges::any_of(characters.firstGlyphs(sample),
                                   [&](unsigned index) { return !rasterize(*face, index, pixelSize(0)).size.empty(); });
    }

    int pixelSize(int wanted) const {
        const FT_Pos usual = FT_HAS_FIXED_SIZES(face) ? face->available_sizes[0].y_ppem >> 6 : usualOutlineSize;
        return std::clamp(wanted > 0 ? wanted : static_cast<int>(usual), 1, limits::fontSize);
    }
};

Font::Font(std::unique_ptr<Face> face) : face_(std::move(face)) {}

Font::~Font() = default;

SharedFont Font::builtIn() {
    static const SharedFont font = [] {
        auto face = std::make_unique<Face>();
        if (!face->open(asBytes(builtInFile)))
            throw std::runtime_error("FreeType cannot read the built-in font");
        return std::make_shared<const Font>(std::move(face));
    }();
    return font;
}

Result<SharedFont> Font::load(SharedBytes file) {
    auto face = std::make_unique<Face>();
    face->file = std::move(file);
    if (const Result<> opened = face->open(*face->file); !opened)
        return fail(opened.error());
    return std::make_shared<const Font>(std::move(face));
}

bool Font::has(char32_t character) const {
    const std::scoped_lock lock(face_->mutex);
    return face_->characters.glyphOf(character) != 0;
}

const Glyph& Font::glyph(char32_t character, int size) const {
    const int pixels = face_->pixelSize(size);
    const std::uint32_t key = static_cast<std::uint32_t>(pixels) << 21 | character;
    const std::scoped_lock lock(face_->mutex);
    if (const auto cached = face_->glyphs.find(key); cached != face_->glyphs.end())
        return cached->second;

    const FT_UInt index = face_->characters.glyphOf(character);
    const bool borrows = index == 0 && face_->file && builtIn()->has(character);
    Glyph glyph = borrows ? builtIn()->glyph(character, pixels) : rasterize(*face_->face, index, pixels);
    glyph.index = index;
    return face_->glyphs.emplace(key, std::move(glyph)).first->second;
}

int Font::kerning(const Glyph& left, const Glyph& right, int size) const {
    if (!FT_HAS_KERNING(face_->face) || face_->face->units_per_EM == 0)
        return 0;
    const std::scoped_lock lock(face_->mutex);
    FT_Vector units{};
    FT_Get_Kerning(face_->face, left.index, right.index, FT_KERNING_UNSCALED, &units);
    return toPixel(static_cast<double>(units.x) * face_->pixelSize(size) / face_->face->units_per_EM + 0.5);
}

} // namespace footlight
