#include "editor/stage/looks/variant_canvas.h"

#include "editor/stage/looks/sprite_picture.h"

#include <numeric>

namespace footlight {

VariantCanvas::VariantCanvas(QWidget* parent) : PixelCanvas(parent) {
    setAccessibleName(tr("The sprite and its variant"));
    setToolCursor(Qt::CrossCursor);
}

void VariantCanvas::setSprite(SharedSprite sprite, std::size_t variant) {
    sprite_ = std::move(sprite);
    variant_ = variant;
    if (const Rect both = places()[0].united(places()[1]); both != content())
        setContent(both);
    update();
}

std::array<Rect, 2> VariantCanvas::places() const {
    constexpr int gap = 4;
    const Size size = sprite_->sheet().imageSize;
    const Point second = size.width > size.height ? Point{0, size.height + gap} : Point{size.width + gap, 0};
    return {Rect::at({}, size), Rect::at(second, size)};
}

void VariantCanvas::paintPixels(QPainter& painter, Rect exposed) {
    if (!sprite_)
        return;
    const Sheet& sheet = sprite_->sheet();
    std::vector<int> frames(sheet.frameCount());
    std::iota(frames.begin(), frames.end(), 0);
    const Tiles tiles{{sheet.columns(), sheet.frameCount() / sheet.columns()}, frames};
    const auto paint = [&](const Sprite& sprite, Rect place) {
        paintWithEngine(painter, place.intersected(exposed), [&](Compositor& compositor, Point corner) {
            compositor.drawTiles(sprite, tiles, {{place.corner() - corner}});
        });
    };
    paint(*sprite_, places()[0]);
    paint(sprite_->variant(variant_), places()[1]);
}

void VariantCanvas::pointerPressed(const Pointer& pointer) {
    if (!sprite_)
        return;
    for (const Rect place : places()) {
        if (place.contains(pointer.pixel))
            emit picked(pointer.pixel - place.corner(),
                        pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
    }
}

} // namespace footlight
