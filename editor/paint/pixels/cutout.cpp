#include "editor/paint/pixels/cutout.h"

#include "editor/paint/pixels/smoothed.h"
#include "editor/paint/pixels/surface.h"
#include "engine/image/pixels.h"

namespace footlight::paint {
namespace {

/// How far outside the frame a selection is still followed.
constexpr int margin = 256;

QTransform about(Rect bounds, const QTransform& change) {
    const Vec2 centre = Box::of(bounds).centre();
    return QTransform::fromTranslate(-centre.x, -centre.y) * change * QTransform::fromTranslate(centre.x, centre.y);
}

} // namespace

Cutout Cutout::lift(const Image& image, Rect area, const Mask& selected, Pixel hole, std::optional<Pixel> clear) {
    const Rect frame = Rect::at({}, area.size());
    const Runs runs = selected.runs();
    Image beneath = cropped(image, area);
    Surface(beneath, frame).paint(runs, {hole});

    const Rect bounds = selected.bounds().intersected(frame);
    return {std::make_shared<const Image>(cropped(image, bounds.moved(area.corner()))),
            std::make_shared<const Mask>(moved(runs, Point{} - bounds.corner()), Rect::at({}, bounds.size())),
            std::make_shared<const Image>(std::move(beneath)), clear, QTransform::fromTranslate(bounds.x, bounds.y)};
}

Rect Cutout::bounds() const {
    const QRectF box = placement.mapRect(QRectF(0, 0, pixels->size.width, pixels->size.height));
    const auto edge = [](double coordinate) { return toPixel(coordinate + 0.5); };
    return Rect::between(edge(box.left()), edge(box.top()), edge(box.right()), edge(box.bottom()));
}

SharedMask Cutout::stamp(Image& image, Rect area, Rect previous) const {
    const Rect frame = Rect::at({}, area.size());
    const Rect old = previous.intersected(frame);
    copyPixels(*beneath, old, image, old.corner() + area.corner());
    image.hasAlpha |= beneath->hasAlpha || pixels->hasAlpha;

    const QTransform back = placement.inverted();
    const Vec2 across{back.m11(), back.m12()};
    const Vec2 down{back.m21(), back.m22()};
    const Vec2 start = Vec2{back.dx(), back.dy()} + (across + down) * 0.5;
    const Size reach = wraps ? Size{2 * area.width, 2 * area.height} : Size{margin, margin};
    const Rect followed{-reach.width, -reach.height, area.width + 2 * reach.width, area.height + 2 * reach.height};
    const bool isAskew = std::fabs(across.x * across.y) > 1e-6;
    const std::optional<Smoothed> smoothed =
        turnsCleanly && isAskew ? std::optional(Smoothed(*pixels, *shape)) : std::nullopt;
    Runs covered;
    appendRunsWhere(covered, bounds().intersected(followed), [&](Point p) {
        const Vec2 source = start + across * p.x + down * p.y;
        const std::optional<Pixel> pixel =
            smoothed ? smoothed->at(source) : pixelWithin(*pixels, *shape, toPixel(source));
        const Point to = wraps ? wrapped(p, area.size()) : p;
        if (pixel && pixel != clear && frame.contains(to))
            setPixel(image, to + area.corner(), *pixel);
        return pixel.has_value();
    });
    return combined({}, Combine::Replace, wraps ? wrapped(covered, area.size()) : std::move(covered), followed);
}

QTransform flipping(Rect bounds, Qt::Orientation direction) {
    return about(bounds, direction == Qt::Horizontal ? QTransform::fromScale(-1, 1) : QTransform::fromScale(1, -1));
}

QTransform turning(Rect bounds, double degrees) {
    // An odd and an even side would come to lie between pixels. Opposite turns round opposite ways, and so cancel.
    const bool sideways = std::fmod(std::fabs(degrees), 180) == 90;
    const double shift =
        sideways && (bounds.width + bounds.height) % 2 ? (bounds.width > bounds.height ? 0.5 : -0.5) : 0;
    return about(bounds, QTransform().rotate(degrees)) * QTransform::fromTranslate(shift, shift);
}

QTransform stretching(Rect bounds, Rect to) {
    return QTransform::fromTranslate(-bounds.x, -bounds.y) *
           QTransform::fromScale(1.0 * to.width / bounds.width, 1.0 * to.height / bounds.height) *
           QTransform::fromTranslate(to.x, to.y);
}

} // namespace footlight::paint
