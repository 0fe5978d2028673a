#pragma once

#include "engine/text/font.h"

#include <atomic>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace footlight {

/// What a font draws from: a TrueType file or a painted sheet. It serves one thread at a time.
/// A size of 0 is the usual one.
class GlyphSource {
public:
    /// In a pixel.
    static constexpr int subpixels = 64;

    virtual ~GlyphSource() = default;

    /// 0 if it lacks the character. That glyph is what stands in.
    virtual unsigned indexOf(char32_t character) = 0;
    virtual Glyph render(unsigned index, int size) = 0;
    virtual bool hasKerning() const = 0;
    virtual int kerning(unsigned left, unsigned right, int size) = 0;
    /// The size that it really draws at, in subpixels.
    virtual int exactSize(int size) = 0;
    /// An OpenType table; empty if there is none.
    virtual Bytes table(std::uint32_t /*tag*/) { return {}; }
};

Result<std::unique_ptr<GlyphSource>> openTrueType(SharedBytes file);
/// The bytes must outlive it.
Result<std::unique_ptr<GlyphSource>> openTrueType(ByteView file);

struct Font::Face {
    std::unique_ptr<GlyphSource> source;
    bool isBuiltIn = false;
    bool hasKerning = source->hasKerning();
    /// Entries of `byCharacter`, which never change or move, so these need no lock.
    std::array<std::atomic<const std::pair<const std::uint32_t, Glyph>*>, 256> recent{};

    std::mutex mutex; ///< For the source, and all below.
    std::unordered_map<std::uint32_t, Glyph> byCharacter;
    std::unordered_map<std::uint32_t, Glyph> byIndex;
    std::optional<bool> needsShaper;
    std::shared_ptr<struct Shaper> shaper;

    const Glyph& glyphAt(unsigned index, int size);
};

/// Call it with the face locked. Only this needs HarfBuzz, so that a player can be linked without.
std::vector<ShapedGlyph> shapeWith(Font::Face& face, const TextRun& run);

} // namespace footlight
