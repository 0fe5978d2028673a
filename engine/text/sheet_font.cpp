#include "engine/text/sheet_font.h"

#include "engine/text/glyph_source.h"

#include <algorithm>
#include <utf8proc.h>

namespace footlight {
namespace {

/// A frame's glyph comes after these.
enum SpecialGlyph : std::uint8_t { Missing, Space, FirstFrame };

class PaintedGlyphs final : public GlyphSource {
public:
    PaintedGlyphs(SharedSprite sprite, SheetFont settings)
        : sprite_(std::move(sprite)), font_(std::move(settings)), frame_(sprite_->sheet().frameSize) {
        font_.lineHeight = std::max(1, font_.lineHeight);
        font_.characters.resize(std::min<std::size_t>(font_.characters.size(), sprite_->sheet().frameCount()));
        for (unsigned index = FirstFrame; const char32_t character : font_.characters)
            indices_.emplace(character, index++);
        indices_.emplace(' ', Space);
    }

    unsigned indexOf(char32_t character) override {
        // Many sheets have only capitals.
        const auto code = static_cast<utf8proc_int32_t>(character);
        for (const utf8proc_int32_t form : {code, utf8proc_toupper(code), utf8proc_tolower(code)}) {
            if (const auto found = indices_.find(static_cast<char32_t>(form)); found != indices_.end())
                return found->second;
        }
        return character == 0xA0 ? indices_[' '] : unsigned{Missing};
    }

    Glyph render(unsigned index, int size) override {
        const int zoom = zoomFor(size);
        Glyph glyph{.line = {font_.baseline * zoom, std::max(0, font_.lineHeight - font_.baseline) * zoom},
                    .index = index};
        const std::size_t frame = index - FirstFrame;
        const bool isPainted = index >= FirstFrame && frame < font_.characters.size();
        const Rect ink = isPainted ? inkOf(frame) : Rect();
        int pen = font_.origin.x;
        if (isPainted && frame < font_.advances.size()) {
            glyph.advance = font_.advances[frame];
        } else if (font_.fixedWidth) {
            glyph.advance = frame_.width + font_.spacing;
        } else if (ink.empty()) {
            glyph.advance = font_.spaceWidth;
        } else {
            pen = ink.x;
            glyph.advance = ink.width + font_.spacing;
        }
        glyph.advance = std::max(0, glyph.advance) * zoom;
        if (ink.empty())
            return glyph;
        glyph.offset = {(ink.x - pen) * zoom, (ink.y - font_.origin.y - font_.baseline) * zoom};
        glyph.size = {ink.width * zoom, ink.height * zoom};
        glyph.hasColors = hasSeveralColors();
        glyph.pixels.assign(glyph.size.area() + vectorPadding, Color{0, 0, 0, 0});
        for (int y = 0; y < glyph.size.height; ++y) {
            for (int x = 0; x < glyph.size.width; ++x) {
                const Color color = colorAt(frame, {ink.x + x / zoom, ink.y + y / zoom});
                glyph.pixels[y * glyph.size.width + x] = glyph.hasColors ? color : Color{0, 0, 0, color.a};
            }
        }
        return glyph;
    }

    bool hasKerning() const override { return !font_.kerning.empty(); }

    int kerning(unsigned left, unsigned right, int size) override {
        if (std::min(left, right) < FirstFrame)
            return 0;
        const auto found =
            font_.kerning.find({font_.characters[left - FirstFrame], font_.characters[right - FirstFrame]});
        return found == font_.kerning.end() ? 0 : found->second * zoomFor(size);
    }

    int exactSize(int size) override { return font_.lineHeight * zoomFor(size) * subpixels; }

private:
    int zoomFor(int size) const {
        constexpr int largestSide = 2048;
        const int most = std::max(1, largestSide / std::max(frame_.width, frame_.height));
        return std::clamp((size + font_.lineHeight / 2) / font_.lineHeight, 1, most);
    }

    Color colorOf(std::size_t pixel) const {
        const Sprite::Frames& frames = sprite_->frames();
        return sprite_->cycles() ? sprite_->palette()[frames.indices[pixel]] : frames.colors[pixel];
    }

    Color colorAt(std::size_t frame, Point pixel) const {
        return colorOf(frame * sprite_->pixelsPerFrame() + pixel.y * frame_.width + pixel.x);
    }

    Rect inkOf(std::size_t frame) const {
        Point first{frame_.width, frame_.height};
        Point end;
        for (int y = 0; y < frame_.height; ++y) {
            for (int x = 0; x < frame_.width; ++x) {
                if (colorAt(frame, {x, y}).a == 0)
                    continue;
                first = {std::min(first.x, x), std::min(first.y, y)};
                end = {std::max(end.x, x + 1), y + 1};
            }
        }
        return end.y == 0 ? Rect() : Rect::between(first.x, first.y, end.x, end.y);
    }

    bool hasSeveralColors() {
        std::optional<std::uint32_t> seen;
        for (std::size_t i = 0; !severalColors_ && i < font_.characters.size() * sprite_->pixelsPerFrame(); ++i) {
            const Color color = colorOf(i);
            if (color.a != 0 && seen.value_or(color.rgb()) != color.rgb())
                severalColors_ = true;
            seen = color.a != 0 ? color.rgb() : seen;
        }
        severalColors_ = severalColors_.value_or(false);
        return *severalColors_;
    }

    SharedSprite sprite_;
    SheetFont font_;
    Size frame_;
    std::unordered_map<char32_t, unsigned> indices_;
    std::optional<bool> severalColors_;
};

} // namespace

SharedFont fontOfSheet(SharedSprite sprite, SheetFont settings) {
    return std::make_shared<const Font>(std::make_unique<PaintedGlyphs>(std::move(sprite), std::move(settings)));
}

} // namespace footlight
