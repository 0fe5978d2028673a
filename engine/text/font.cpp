#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/text/characters.h"
#include "engine/text/glyph_source.h"

#include <algorithm>
#include <stdexcept>

namespace footlight {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view builtInFile{
#include "built_in_font.inc"
    ""sv};

int limited(int size) {
    return std::clamp(size, 0, limits::fontSize);
}

std::uint32_t keyOf(std::uint32_t characterOrIndex, int size) {
    return static_cast<std::uint32_t>(limited(size)) << 21 | characterOrIndex;
}

bool hasShapedScript(GlyphSource& source) {
    for (const auto& [first, last] : shapedBlocks) {
        for (char32_t character = first; character <= last; ++character) {
            if (isLetter(character) && source.indexOf(character) != 0)
                return true;
        }
    }
    return false;
}

} // namespace

const Glyph& Font::Face::glyphAt(unsigned index, int size) {
    const auto cached = byIndex.find(keyOf(index, size));
    if (cached != byIndex.end())
        return cached->second;
    return byIndex.emplace(keyOf(index, size), source->render(index, limited(size))).first->second;
}

Font::Font(std::unique_ptr<GlyphSource> source) : face_(new Face{std::move(source)}) {}

Font::~Font() = default;

const SharedFont& Font::builtIn() {
    static const SharedFont font = [] {
        Result<std::unique_ptr<GlyphSource>> source = openTrueType(asBytes(builtInFile));
        if (!source)
            throw std::runtime_error("FreeType cannot read the built-in font");
        const auto made = std::make_shared<Font>(std::move(*source));
        made->face_->isBuiltIn = true;
        made->face_->needsShaper = false;
        return made;
    }();
    return font;
}

Result<SharedFont> Font::load(SharedBytes file) {
    Result<std::unique_ptr<GlyphSource>> source = openTrueType(std::move(file));
    if (!source)
        return fail(source.error());
    return std::make_shared<const Font>(std::move(*source));
}

bool Font::has(char32_t character) const {
    const std::scoped_lock lock(face_->mutex);
    return face_->source->indexOf(character) != 0;
}

int Font::usualSize() const {
    const std::scoped_lock lock(face_->mutex);
    return (face_->source->exactSize(0) + GlyphSource::subpixels / 2) / GlyphSource::subpixels;
}

const Glyph& Font::glyph(char32_t character, int size) const {
    const std::uint32_t key = keyOf(character, size);
    auto& recent = face_->recent[(character + 37 * static_cast<unsigned>(size)) % face_->recent.size()];
    if (const auto* entry = recent.load(std::memory_order_acquire); entry && entry->first == key)
        return entry->second;
    {
        const std::scoped_lock lock(face_->mutex);
        if (const auto cached = face_->byCharacter.find(key); cached != face_->byCharacter.end()) {
            recent.store(&*cached, std::memory_order_release);
            return cached->second;
        }
    }
    const int pixels = size > 0 ? size : usualSize();
    const std::scoped_lock lock(face_->mutex);
    const unsigned index = face_->source->indexOf(character);
    const bool borrows = index == 0 && !face_->isBuiltIn && builtIn()->has(character);
    Glyph glyph = borrows ? builtIn()->glyph(character, pixels) : face_->source->render(index, limited(size));
    glyph.index = index;
    return face_->byCharacter.emplace(key, std::move(glyph)).first->second;
}

int Font::kerning(const Glyph& left, const Glyph& right, int size) const {
    if (!face_->hasKerning)
        return 0;
    const std::scoped_lock lock(face_->mutex);
    return face_->source->kerning(left.index, right.index, limited(size));
}

bool Font::needsShaper() const {
    const std::scoped_lock lock(face_->mutex);
    if (!face_->needsShaper)
        face_->needsShaper = hasShapedScript(*face_->source);
    return *face_->needsShaper;
}

std::vector<ShapedGlyph> Font::shape(TextRun run) const {
    const std::scoped_lock lock(face_->mutex);
    run.size = limited(run.size);
    return shapeWith(*face_, run);
}

} // namespace footlight
