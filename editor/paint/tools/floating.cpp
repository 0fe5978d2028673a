#include "editor/paint/tools/floating.h"

#include "editor/paint/picture/point_edits.h"
#include "editor/paint/pixels/regions.h"
#include "engine/image/pixels.h"

namespace footlight::paint {
namespace {

void paintSelection(Easel& easel, const Toolbox& toolbox, const QString& label, const Runs& runs,
                    std::optional<ColorWell> well) {
    easel.beginGesture();
    easel.anchorCutout();
    if (Image* image = easel.paint(label))
        Surface(*image, easel.area(), easel.marquee().mask)
            .paint(runs, {well ? toolbox.pixelFor(*well, *image) : toolbox.blank()});
    easel.finishGesture();
}

/// A hand that is painted on the other side holds things there.
void transformFrameGeometry(Easel& easel, const QTransform& transform) {
    SpriteInfo info = easel.info();
    bool movesAny = false;
    moveFrameGeometry(info, easel.frame(), [&](Point place) {
        movesAny = true;
        const QPoint moved = transform.map(QPoint(place.x, place.y));
        return Point{moved.x(), moved.y()};
    });
    if (movesAny)
        easel.alsoChangeSettings(info);
}

} // namespace

Cutout selectedCutout(Easel& easel, const Toolbox& toolbox, bool copy) {
    if (copy)
        easel.anchorCutout();
    const auto& [mask, floating] = easel.marquee();
    if (floating)
        return *floating;
    Cutout cutout = Cutout::lift(easel.image(), easel.area(),
                                 mask ? *mask : Mask(rectangleRuns(easel.bounds(), true), easel.bounds()),
                                 toolbox.blank(), easel.clear());
    if (copy)
        cutout.beneath = std::make_shared<const Image>(cropped(easel.image(), easel.area()));
    return cutout;
}

void placeCutout(Easel& easel, const Cutout& cutout, const QString& label, const QString& mergeKey) {
    Image* image = easel.paint(label, mergeKey);
    if (!image)
        return;
    const auto& [mask, floating] = easel.marquee();
    const Rect previous = floating ? floating->bounds() : mask ? mask->bounds() : easel.bounds();
    SharedMask covered = cutout.stamp(*image, easel.area(), previous);
    easel.showPainted(previous.united(cutout.bounds()).intersected(easel.bounds()).moved(easel.area().corner()));
    easel.setMarquee({std::move(covered), cutout});
}

void transformSelection(Easel& easel, const Toolbox& toolbox, const QString& label,
                        const std::function<QTransform(Rect)>& change, const QString& mergeKey) {
    easel.beginGesture();
    const bool wholeFrame = !easel.marquee().mask && !easel.marquee().cutout;
    Cutout cutout = selectedCutout(easel, toolbox);
    const QTransform transform = change(cutout.bounds());
    cutout.placement *= transform;
    placeCutout(easel, cutout, label, mergeKey);
    if (wholeFrame && !easel.showsWholeSheet())
        transformFrameGeometry(easel, transform);
    easel.finishGesture();
    if (wholeFrame && cutout.bounds() == easel.bounds())
        easel.setMarquee({});
}

void eraseSelection(Easel& easel, const Toolbox& toolbox, const QString& label) {
    if (std::optional<Cutout> cutout = easel.marquee().cutout) {
        // What floating pixels covered comes back.
        easel.beginGesture();
        cutout->shape = std::make_shared<const Mask>(Runs(), Rect());
        placeCutout(easel, *cutout, label);
        easel.finishGesture();
    } else {
        paintSelection(easel, toolbox, label, rectangleRuns(easel.bounds(), true), {});
    }
    easel.setMarquee({});
}

void fillSelection(Easel& easel, const Toolbox& toolbox) {
    paintSelection(easel, toolbox, Easel::tr("Fill"), rectangleRuns(easel.bounds(), true), ColorWell::Primary);
}

void outlineSelection(Easel& easel, const Toolbox& toolbox) {
    paintSelection(easel, toolbox, Easel::tr("Outline"), outlineRuns(easel.image(), easel.area(), toolbox.blank()),
                   ColorWell::Primary);
}

} // namespace footlight::paint
