#include "editor/paint/tools/floating.h"

#include "editor/paint/picture/point_edits.h"
#include "editor/paint/pixels/regions.h"
#include "editor/paint/pixels/reorienting.h"
#include "engine/image/pixels.h"

namespace footlight::paint {
namespace {

Runs allOf(const Image&, Rect area, Pixel) {
    return rectangleRuns(Rect::at({}, area.size()), true);
}

/// Nothing need float, which spares a large picture several copies.
void reorientFrames(Easel& easel, const QString& label, const QTransform& transform, const QString& mergeKey) {
    const auto turn = [&](std::size_t, Image& image, Rect area) {
        reorient(image, area, transform);
        return area;
    };
    easel.beginGesture();
    if (easel.paintCels(label, easel.selectedCels(), turn, mergeKey))
        transformFrameGeometry(easel, transform);
    easel.finishGesture();
}

} // namespace

void transformFrameGeometry(Easel& easel, const QTransform& transform) {
    if (easel.showsWholeSheet() || !easel.selectsAllLayers())
        return;
    SpriteInfo info = easel.info();
    bool movesAny = false;
    for (const int frame : easel.selectedFrames()) {
        moveFrameGeometry(info, frame, [&](Point place) {
            movesAny = true;
            const QPoint moved = transform.map(QPoint(place.x, place.y));
            return Point{moved.x(), moved.y()};
        });
    }
    if (movesAny)
        easel.alsoChangeSettings(info);
}

std::optional<Lifted> liftSelection(Easel& easel, const Toolbox& toolbox, bool copy) {
    if (copy)
        easel.anchorCutout();
    const auto& [mask, floating] = easel.marquee();
    if (floating)
        return floating;
    Lifted lifted{easel.selectedCels()};
    if (lifted.cels.empty()) {
        easel.showError(easel.whyNotPaintable(easel.layer()));
        return std::nullopt;
    }
    const Mask selected = mask ? *mask : Mask(rectangleRuns(easel.bounds(), true), easel.bounds());
    for (const CelArea& cel : lifted.cels) {
        Image pixels = easel.originalPixels(cel);
        Cutout& cutout = lifted.cutouts.emplace_back(
            Cutout::lift(pixels, easel.bounds(), selected, toolbox.blank(cel.layer), easel.clear(cel.layer)));
        if (copy)
            cutout.beneath = std::make_shared<const Image>(std::move(pixels));
    }
    return lifted;
}

void placeLifted(Easel& easel, const Toolbox& toolbox, const Lifted& lifted, const QString& label,
                 const QString& mergeKey) {
    const auto& [mask, floating] = easel.marquee();
    const bool wraps = toolbox.options.symmetry.wraps;
    const Rect previous = wraps      ? easel.bounds()
                          : floating ? floating->bounds()
                          : mask     ? mask->bounds()
                                     : easel.bounds();
    const Rect dirty = previous.united(lifted.bounds()).intersected(easel.bounds());
    SharedMask covered;
    const auto stamp = [&](std::size_t index, Image& image, Rect area) {
        Cutout cutout = lifted.cutouts[index];
        cutout.wraps = wraps;
        cutout.turnsCleanly = toolbox.options.cleanRotation;
        covered = cutout.stamp(image, area, previous);
        return dirty.moved(area.corner());
    };
    if (easel.paintCels(label, lifted.cels, stamp, mergeKey))
        easel.setMarquee({std::move(covered), lifted});
}

void transformSelection(Easel& easel, const Toolbox& toolbox, const QString& label,
                        const std::function<QTransform(Rect)>& change, const QString& mergeKey) {
    const bool wholeFrame = !easel.marquee().mask && !easel.marquee().lifted;
    if (const QTransform transform = change(easel.bounds());
        wholeFrame && onlyReorients(transform, easel.bounds().size())) {
        reorientFrames(easel, label, transform, mergeKey);
        return;
    }
    easel.beginGesture();
    std::optional<Lifted> lifted = liftSelection(easel, toolbox);
    if (lifted) {
        const QTransform transform = change(lifted->bounds());
        lifted->transform(transform);
        placeLifted(easel, toolbox, *lifted, label, mergeKey);
        if (wholeFrame)
            transformFrameGeometry(easel, transform);
    }
    easel.finishGesture();
    if (lifted && wholeFrame && lifted->bounds() == easel.bounds())
        easel.setMarquee({});
}

void eraseSelection(Easel& easel, const Toolbox& toolbox, const QString& label) {
    if (std::optional<Lifted> lifted = easel.marquee().lifted) {
        // What floating pixels covered comes back.
        easel.beginGesture();
        for (Cutout& cutout : lifted->cutouts)
            cutout.shape = std::make_shared<const Mask>(Runs(), Rect());
        placeLifted(easel, toolbox, *lifted, label);
        easel.finishGesture();
    } else {
        paintInCels(easel, toolbox, label, easel.selectedCels(), allOf, {});
    }
    easel.setMarquee({});
}

void fillSelection(Easel& easel, const Toolbox& toolbox) {
    paintInCels(easel, toolbox, Easel::tr("Fill"), easel.selectedCels(), allOf, ColorWell::Primary);
}

void outlineSelection(Easel& easel, const Toolbox& toolbox) {
    paintInCels(easel, toolbox, Easel::tr("Outline"), easel.selectedCels(), outlineRuns, ColorWell::Primary);
}

void paintInCels(Easel& easel, const Toolbox& toolbox, const QString& label, std::span<const CelArea> cels,
                 const std::function<Runs(const Image&, Rect, Pixel)>& runsIn, std::optional<ColorWell> well,
                 Pattern pattern) {
    easel.beginGesture();
    easel.anchorCutout();
    easel.paintCels(label, cels, [&](std::size_t index, Image& image, Rect area) {
        const Pixel blank = toolbox.blank(cels[index].layer);
        const Runs runs = runsIn(image, area, blank);
        Surface surface(image, area, easel.marquee().mask);
        if (!runs.empty())
            surface.paint(runs, Ink{well ? toolbox.pixelFor(*well, image) : blank, pattern});
        return surface.takeDirty();
    });
    easel.finishGesture();
}

} // namespace footlight::paint
