#include "editor/project/font_specimen.h"

#include "editor/ui/conversions.h"
#include "engine/draw/compositor.h"

namespace footlight {

void FontSpecimen::display(const Font* font, std::string_view markup, std::u32string_view labelled) {
    constexpr int margin = 4;
    constexpr int columns = 16;
    constexpr std::size_t mostLabelled = 256;
    labels_.clear();
    picture_ = Frame();
    if (font) {
        const int side = font->usualSize() + 2;
        TextLayout text;
        layOutText(markup.substr(0, 1000), {.font = font, .align = Align::Start, .width = columns * side}, {}, text);
        const int top = text.bounds.height + side / 2;
        for (const char32_t character : labelled.substr(0, mostLabelled)) {
            const int place = static_cast<int>(labels_.size());
            const Point corner{place % columns * side, top + place / columns * 2 * side};
            const Glyph& glyph = font->glyph(character, 0);
            if (!glyph.size.empty())
                text.glyphs.push_back({&glyph,
                                       corner + Point{(side - glyph.advance) / 2, glyph.line.ascent} + glyph.offset,
                                       Color{255, 255, 255}});
            labels_.emplace_back(Rect{margin + corner.x, margin + corner.y + side - 2, side, side}, character);
            text.bounds = {0, 0, columns * side, corner.y + 2 * side};
        }
        picture_ = Frame({columns * side + 2 * margin, std::min(text.bounds.height, 4096) + 2 * margin});
        Compositor compositor;
        compositor.begin(picture_, 0);
        compositor.fill(compositor.screen(), Color::fromRgb(0x29304a));
        compositor.drawText(text, 0, {{{margin, margin}}});
        compositor.finish();
    }
    setContent(Rect::at({}, picture_.size()));
    update();
}

void FontSpecimen::paintPixels(QPainter& painter, Rect) {
    painter.drawImage(0, 0, viewOf(picture_));
}

void FontSpecimen::paintOverlay(QPainter& painter) {
    painter.setPen(QColor(0xff, 0xd2, 0x4d));
    for (const auto& [cell, character] : labels_)
        painter.drawText(toWidget(cell), Qt::AlignHCenter | Qt::AlignTop, QString::fromUcs4(&character, 1));
}

} // namespace footlight
