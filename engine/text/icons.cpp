#include "engine/text/icons.h"

#include <algorithm>

namespace footlight {

TextIcon spriteIcon(SharedSprite sprite, int frame, LineMetrics line) {
    const Size size = sprite->sheet().frameSize;
    const int above = line.ascent + (size.height - line.ascent - line.descent) / 2;
    return {{.size = size, .offset = {0, -above}, .advance = size.width, .line = {above, size.height - above}},
            std::move(sprite),
            frame};
}

TextIcon keyCap(std::string_view label, const Font& font, int size) {
    constexpr int margin = 2;
    TextLayout text;
    layOutText(label, {.font = &font, .size = size}, {}, text);
    const LineMetrics line = font.glyph(' ', size).line;
    const Rect cap{0, 0, text.bounds.width + 2 * margin + 1, line.ascent + line.descent};
    Glyph glyph{.size = cap.size(), .offset = {0, -line.ascent}, .advance = cap.width + 1, .line = line};
    glyph.pixels.assign(cap.size().area() + vectorPadding, Color{0, 0, 0, 255});
    const auto cutOut = [&](Point at, int alpha) {
        if (cap.contains(at)) {
            std::uint8_t& left = glyph.pixels[at.y * cap.width + at.x].a;
            left = static_cast<std::uint8_t>(std::max(0, left - alpha));
        }
    };
    for (const int y : {0, cap.height - 1}) {
        cutOut({0, y}, 255);
        cutOut({cap.width - 1, y}, 255);
    }
    for (const PlacedGlyph& placed : text.glyphs) {
        const Size ink = placed.glyph->size;
        for (int i = 0; i < ink.width * ink.height; ++i)
            cutOut(placed.position + Point{margin + 1 + i % ink.width, i / ink.width}, placed.glyph->pixels[i].a);
    }
    return {std::move(glyph)};
}

} // namespace footlight
