#include "editor/paint/tools/moving.h"

#include "editor/layers/arrangement.h"
#include "editor/paint/tools/floating.h"
#include "editor/paint/tools/handles.h"
#include "editor/paint/tools/painting.h"

namespace footlight::paint {
namespace {

/// Within a gesture, it shows them moved so far. Empty if nothing can move.
std::function<void(Point)> grab(Easel& easel, const Toolbox& toolbox, const QString& mergeKey) {
    const QString label = Easel::tr("Move");
    const layers::Stack* stack = easel.layers();
    std::vector<int> chosen = stack ? layers::layersWithCels(*stack, easel.selectedLayers()) : std::vector<int>();
    std::erase_if(chosen, [&](int layer) { return stack->isLocked(layer) || !stack->isShown(layer); });
    const bool hasSelection = easel.marquee().mask != nullptr;
    // Pixels are moved within their cels wherever the cels themselves cannot be.
    if (chosen.empty() || hasSelection || easel.showsWholeSheet() || toolbox.options.symmetry.wraps ||
        stack->layers[chosen[0]].isBackground) {
        const std::optional<Lifted> start = liftSelection(easel, toolbox);
        if (!start)
            return {};
        return [=, &easel, &toolbox](Point by) {
            Lifted lifted = *start;
            lifted.transform(QTransform::fromTranslate(by.x, by.y));
            placeLifted(easel, toolbox, lifted, label, mergeKey);
        };
    }
    return [=, &easel, start = *stack](Point by) {
        layers::Stack shifted = start;
        for (const int layer : by == Point{} ? std::vector<int>() : chosen)
            layers::changeCels(shifted.layers[layer].cels, easel.selectedFrames(),
                               [by](layers::Cel& cel) { layers::shift(cel, by); });
        easel.showLayers(label, std::move(shifted), mergeKey);
    };
}

void letGo(Easel& easel, bool hadSelection, Point by) {
    if (hadSelection)
        return;
    transformFrameGeometry(easel, QTransform::fromTranslate(by.x, by.y));
    easel.setMarquee({});
}

} // namespace

Drag beginMove(Easel& easel, Toolbox& toolbox, const Touch& press) {
    if (const auto point = pointInFrame(easel, toolbox, press); point && press.holds(Qt::ControlModifier)) {
        easel.selectLayers({}, layerAt(easel, *point));
        easel.beginGesture();
    }
    const std::function<void(Point)> move = grab(easel, toolbox, {});
    if (!move)
        return {};
    return [=, &easel, hadSelection = easel.marquee().mask != nullptr, last = Point{}](const Touch& touch) mutable {
        Point by = distanceDragged(press, touch);
        if (touch.holds(Qt::ShiftModifier))
            by = std::abs(by.x) > std::abs(by.y) ? Point{by.x, 0} : Point{0, by.y};
        if (std::exchange(last, by) != by)
            move(by);
        if (touch.phase == Touch::Phase::Release)
            letGo(easel, hadSelection, by);
    };
}

void nudge(Easel& easel, const Toolbox& toolbox, Point by) {
    const bool hadSelection = easel.marquee().mask != nullptr;
    easel.beginGesture();
    if (const std::function<void(Point)> move = grab(easel, toolbox, "paint.nudge")) {
        move(by);
        letGo(easel, hadSelection, by);
    }
    easel.finishGesture();
}

} // namespace footlight::paint
