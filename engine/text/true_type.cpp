#include "engine/base/limits.h"
#include "engine/text/character_map.h"
#include "engine/text/crisp_size.h"
#include "engine/text/glyph_source.h"
#include "engine/text/rasterize.h"

#include <algorithm>
#include <array>
#include <freetype/ftmodapi.h>
#include <freetype/tttables.h>
#include <freetype/tttags.h>

namespace footlight {
namespace {

using namespace std::string_view_literals;

constexpr int usualOutlineSize = 16 * GlyphSource::subpixels;

/// The editor's FreeType opens more kinds of file than the exports', so only those that both open are let in.
bool isTrueTypeOrOpenType(ByteView file) {
    constexpr std::array marks{"\0\1\0\0"sv, "\0\2\0\0"sv, "true"sv, "OTTO"sv, "ttcf"sv, "wOFF"sv};
    return std::ranges::count(marks, asText(file).substr(0, 4)) > 0;
}

class TrueTypeGlyphs final : public GlyphSource {
public:
    explicit TrueTypeGlyphs(SharedBytes owner) : owner_(std::move(owner)) {}

    Result<> open(ByteView bytes) {
        FT_Library created = nullptr;
        if (FT_Init_FreeType(&created) != 0)
            throw std::bad_alloc();
        library_.reset(created);
        // FREETYPE_PROPERTIES, in the environment, could otherwise thicken the letters.
        const FT_Bool yes = 1;
        FT_Property_Set(created, "cff", "no-stem-darkening", &yes);

        if (asText(bytes).starts_with("wOF2"))
            return fail("this is a WOFF2 font, which games cannot read; use its TrueType or OpenType file"_msg);
        if (!isTrueTypeOrOpenType(bytes) ||
            FT_New_Memory_Face(created, bytes.data(), static_cast<FT_Long>(bytes.size()), 0, &face_) != 0 ||
            !FT_IS_SFNT(face_) || !(FT_IS_SCALABLE(face_) || FT_HAS_FIXED_SIZES(face_)))
            return fail("this is not a TrueType font, or it is damaged"_msg);
        if (lengthOf(TTAG_CBDT) || lengthOf(TTAG_sbix))
            return fail("the font's characters are colour pictures, which games cannot draw; use sprites"_msg);
        characters_ = CharacterMap(*face_);
        if (characters_.empty())
            return fail("the font has no Unicode, Symbol or Mac Roman character map, so no text can use it"_msg);
        findUsualSize();
        if (!drawsAnything())
            return fail("the font's characters are blank or damaged"_msg);
        return {};
    }

    unsigned indexOf(char32_t character) override { return characters_.glyphOf(character); }

    Glyph render(unsigned index, int size) override {
        return rasterize(*face_, index, exactSize(size), size == 0 && isMadeOfPixels_);
    }

    bool hasKerning() const override { return FT_HAS_KERNING(face_) && face_->units_per_EM != 0; }

    int kerning(unsigned left, unsigned right, int size) override {
        FT_Vector units{};
        FT_Get_Kerning(face_, left, right, FT_KERNING_UNSCALED, &units);
        return toPixel(static_cast<double>(units.x) * exactSize(size) / subpixels / face_->units_per_EM + 0.5);
    }

    int exactSize(int size) override { return size > 0 ? size * subpixels : usualSize_; }

    Bytes table(std::uint32_t tag) override {
        FT_ULong length = lengthOf(tag).value_or(0);
        Bytes bytes(length);
        return length > 0 && FT_Load_Sfnt_Table(face_, tag, 0, bytes.data(), &length) == 0 ? bytes : Bytes();
    }

private:
    std::optional<FT_ULong> lengthOf(FT_ULong tag) const {
        FT_ULong length = 0;
        return FT_Load_Sfnt_Table(face_, tag, 0, nullptr, &length) == 0 ? std::optional(length) : std::nullopt;
    }

    void findUsualSize() {
        if (FT_HAS_FIXED_SIZES(face_)) {
            usualSize_ =
                std::clamp(static_cast<int>(face_->available_sizes[0].y_ppem >> 6), 1, limits::fontSize) * subpixels;
            return;
        }
        std::vector<unsigned> sample;
        for (const char letter : "ABEGHKMRSWaegkmrsx0258"sv) {
            if (const unsigned index = indexOf(letter))
                sample.push_back(index);
        }
        const std::optional<int> crisp =
            crispSizeOf(*face_, sample.empty() ? characters_.firstGlyphs(40) : sample, usualOutlineSize);
        isMadeOfPixels_ = crisp.has_value();
        usualSize_ = crisp.value_or(usualOutlineSize);
    }

    bool drawsAnything() {
        constexpr std::size_t sample = 500;
        return std::ranges::any_of(characters_.firstGlyphs(sample),
                                   [&](unsigned index) { return !render(index, 0).size.empty(); });
    }

    SharedBytes owner_;
    // FreeType's objects serve one thread at a time, so each font has a library of its own.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;
    CharacterMap characters_;
    int usualSize_ = usualOutlineSize;
    bool isMadeOfPixels_ = false;
};

Result<std::unique_ptr<GlyphSource>> opened(ByteView bytes, SharedBytes owner) {
    auto glyphs = std::make_unique<TrueTypeGlyphs>(std::move(owner));
    if (const Result<> done = glyphs->open(bytes); !done)
        return fail(done.error());
    return glyphs;
}

} // namespace

Result<std::unique_ptr<GlyphSource>> openTrueType(SharedBytes file) {
    const ByteView bytes = *file;
    return opened(bytes, std::move(file));
}

Result<std::unique_ptr<GlyphSource>> openTrueType(ByteView file) {
    return opened(file, nullptr);
}

} // namespace footlight
