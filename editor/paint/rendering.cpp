#include "editor/paint/rendering.h"

#include "editor/layers/compose.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

#include <QPainter>

namespace footlight::paint {
namespace {

QRgb premultiplied(Color color) {
    return color.a == 255 ? 0xFF000000 | color.rgb() : qPremultiply(qRgba(color.r, color.g, color.b, color.a));
}

} // namespace

QImage rendered(const Image& image, const Sheet& sheet, Rect area, int tick, int step) {
    std::array<QRgb, 256> palette{};
    Palette colors = keyedPalette(image, sheet.transparent);
    cyclePalette(colors, sheet.cycles, tick);
    std::ranges::transform(colors, palette.begin(), premultiplied);
    const ColorKey key = resolveKey(image, sheet.transparent);
    const Color* keyColor = std::get_if<Color>(&key);

    const int width = (area.width + step - 1) / step;
    QImage result(width, (area.height + step - 1) / step, QImage::Format_ARGB32_Premultiplied);
    const std::size_t stride = step * image.bytesPerPixel();
    const bool indexed = image.indexed();
    for (int y = 0; y < result.height(); ++y) {
        const std::uint8_t* row = &image.pixels[image.offsetOf({area.x, area.y + y * step})];
        auto* out = reinterpret_cast<QRgb*>(result.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const std::uint8_t* in = row + x * stride;
            if (indexed)
                out[x] = palette[*in];
            else if (const Color color{in[0], in[1], in[2], in[3]}; keyColor && keyColor->rgb() == color.rgb())
                out[x] = 0;
            else
                out[x] = premultiplied(color);
        }
    }
    return result;
}

void paintImage(QPainter& painter, const Image& image, const Sheet& sheet, Rect area, const Showing& showing) {
    const Rect wanted = showing.exposed.intersected(Rect::at({}, area.size()));
    if (wanted.empty())
        return;
    // The same pixels must be sampled whichever part is repainted.
    const int step = std::max(1, static_cast<int>(std::lround(1 / showing.zoom)));
    const Rect part = Rect::between(wanted.x / step * step, wanted.y / step * step, wanted.right(), wanted.bottom());
    QImage pixels = rendered(image, sheet, part.moved(area.corner()), showing.tick, step);
    if (showing.tint.isValid()) {
        QPainter dye(&pixels);
        dye.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        dye.fillRect(pixels.rect(), showing.tint);
    }
    painter.drawImage(QRect(toQt(part.corner()), pixels.size() * step), pixels);
}

void paintLayers(QPainter& painter, const layers::Stack& stack, int frame, const Showing& showing) {
    // From a corner at which any step of sampling begins.
    const Rect wanted = showing.exposed.intersected(Rect::at({}, stack.size));
    const Rect part = Rect::between(wanted.x & -64, wanted.y & -64, wanted.right(), wanted.bottom());
    if (wanted.empty())
        return;
    Image image = blankImage(part.size());
    layers::compose(stack, frame, part, image, {});
    painter.translate(toQt(part.corner()));
    paintImage(painter, image, {}, Rect::at({}, part.size()),
               {wanted.moved(Point{} - part.corner()), showing.zoom, 0, showing.tint});
    painter.translate(-toQt(part.corner()));
}

void paintReferences(QPainter& painter, const layers::Stack& stack, int frame, bool behind) {
    const Box shown = Box::of(Rect::at({}, stack.size));
    bool isBehind = true;
    for (int index = 0; index < stack.layerCount(); ++index) {
        const layers::Layer& layer = stack.layers[index];
        if (layer.isGroup() || !stack.isShown(index))
            continue;
        isBehind &= layer.isReference;
        const layers::SharedCel cel = layer.isReference && isBehind == behind ? layer.cels.at(frame) : nullptr;
        if (!cel || cel->bounds().empty())
            continue;
        const Rect own = cel->image->bounds();
        const Box box = cel->stretchedTo.value_or(Box::of(cel->bounds()));
        painter.save();
        painter.setClipRect(toQt(shown), Qt::IntersectClip);
        painter.setOpacity(layers::scaled(layer.opacity, cel->opacity) / 255.0);
        painter.translate(box.left, box.top);
        painter.scale(box.width() / own.width, box.height() / own.height);
        const QRect exposed = painter.clipBoundingRect().toAlignedRect();
        const Rect part = fromQt(exposed).moved(own.corner()).intersected(own);
        Image image = stack.clearImage(part.size());
        cel->image->copyTo(part, image, {});
        if (!part.empty())
            painter.drawImage(toQt(part.corner() - own.corner()),
                              rendered(image, {.transparent = stack.clearIndex}, Rect::at({}, part.size())));
        painter.restore();
    }
}

void paintChecker(QPainter& painter, const QRect& rect) {
    constexpr int side = 4;
    painter.fillRect(rect, theme().checkerDark);
    for (int y = 0; y < rect.height(); y += side)
        for (int x = y % (2 * side); x < rect.width(); x += 2 * side)
            painter.fillRect(QRect(rect.x() + x, rect.y() + y, side, side) & rect, theme().checkerLight);
}

void paintColor(QPainter& painter, const QRect& rect, Color color) {
    if (color.a < 255)
        paintChecker(painter, rect);
    painter.fillRect(rect, toQt(color));
}

void paintFrame(QPainter& painter, const QRect& room, const Image& image, const Sheet& sheet, int frame, int tick) {
    if (frame < 0 || frame >= sheet.frameCount())
        return;
    const Rect area = sheet.frameRect(frame);
    const double ratio = painter.device()->devicePixelRatioF();
    const double fit = std::min(1.0 * room.width() / area.width, 1.0 * room.height() / area.height) * ratio;
    const double scale = (fit >= 1 ? std::floor(fit) : fit) / ratio;
    QRectF target(0, 0, area.width * scale, area.height * scale);
    target.moveTopLeft(room.topLeft() +
                       QPointF(room.width() - target.width(), room.height() - target.height()).toPoint() / 2);
    paintChecker(painter, target.toRect());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fit < 1);
    painter.drawImage(target, rendered(image, sheet, area, tick, std::max(1, static_cast<int>(1 / fit))));
}

} // namespace footlight::paint
