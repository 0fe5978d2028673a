#include "editor/paint/pixels/regions.h"
#include "editor/paint/tools/floating.h"
#include "editor/paint/tools/handles.h"
#include "editor/paint/tools/moving.h"

#include <QtMath>

namespace footlight::paint {
namespace {

constexpr double snappedDegrees = 15;

double degreesTurned(Rect box, const Touch& press, const Touch& touch) {
    const auto angleOf = [&](const Touch& at) {
        const Vec2 arm = at.position - Box::of(box).centre();
        return qRadiansToDegrees(std::atan2(arm.y, arm.x));
    };
    const double step = touch.holds(Qt::ShiftModifier) ? snappedDegrees : 1;
    return std::round((angleOf(touch) - angleOf(press)) / step) * step;
}

/// Empty unless the press is on the selection or one of its handles.
Drag beginTransform(Easel& easel, const Toolbox& toolbox, const Touch& press) {
    const SharedMask mask = easel.marquee().mask;
    if (!mask || press.holds(Qt::AltModifier) || press.well == ColorWell::Secondary)
        return {};
    const Rect box = mask->bounds();
    const auto handle = sizeHandleAt(box, press);
    const Point grabbed =
        toolbox.options.symmetry.wraps ? wrapped(press.pixel(), easel.bounds().size()) : press.pixel();
    const bool turns = isOnHandle(box, turnHandle, press);
    if (!handle && !turns && (press.holds(Qt::ShiftModifier) || !mask->contains(grabbed)))
        return {};

    const QString label = handle  ? Easel::tr("Scale selection")
                          : turns ? Easel::tr("Rotate selection")
                                  : Easel::tr("Move selection");
    const std::optional<Lifted> start = liftSelection(easel, toolbox, press.holds(Qt::ControlModifier));
    if (!start)
        return [](const Touch&) {};
    return [=, &easel, &toolbox](const Touch& touch) {
        Point by = distanceDragged(press, touch);
        const bool even = touch.holds(Qt::ShiftModifier);
        Lifted lifted = *start;
        if (handle) {
            lifted.transform(stretching(box, draggedBox(box, *handle, by, even)));
        } else if (turns) {
            lifted.transform(turning(box, degreesTurned(box, press, touch)));
        } else {
            by = !even ? by : std::abs(by.x) > std::abs(by.y) ? Point{by.x, 0} : Point{0, by.y};
            lifted.transform(QTransform::fromTranslate(by.x, by.y));
        }
        placeLifted(easel, toolbox, lifted, label);
    };
}

/// `shape(touch)` gives the pixels so far.
template <typename Shape>
Drag beginSelecting(Easel& easel, const Toolbox& toolbox, const Touch& press, Shape shape) {
    if (Drag transform = beginTransform(easel, toolbox, press))
        return transform;
    const Combine how = press.holds(Qt::AltModifier) || press.well == ColorWell::Secondary ? Combine::Subtract
                        : press.holds(Qt::ShiftModifier)                                   ? Combine::Add
                                                                                           : Combine::Replace;
    return [&easel, how, before = easel.marquee().mask, shape = std::move(shape),
            wraps = toolbox.options.symmetry.wraps](const Touch& touch) mutable {
        const Runs runs = shape(touch);
        easel.setMarquee({combined(before, how, wraps ? wrapped(runs, easel.bounds().size()) : runs, easel.bounds())});
    };
}

Drag beginMarquee(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginSelecting(easel, toolbox, press, [press, dragged = false](const Touch& touch) mutable {
        // A mere click selects nothing.
        dragged |= (touch.position - press.position).length() > touch.reach / 3;
        return dragged ? rectangleRuns(spanning(press.pixel(), touch.pixel()), true) : Runs();
    });
}

Drag beginLasso(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginSelecting(easel, toolbox, press, [corners = std::vector{press.pixel()}](const Touch& touch) mutable {
        if (corners.back() != touch.pixel())
            corners.push_back(touch.pixel());
        return corners.size() > 1 ? polygonRuns(corners) : Runs();
    });
}

Drag beginWand(Easel& easel, Toolbox& toolbox, const Touch& press) {
    const Image& image = easel.image();
    const Rect area = easel.area();
    Runs runs;
    const bool wraps = toolbox.options.symmetry.wraps;
    if (const Point seed = wraps ? wrapped(press.pixel(), area.size()) : press.pixel(); easel.bounds().contains(seed))
        runs = toolbox.options.contiguous ? connectedRuns(image, area, seed, wraps)
                                          : runsOfPixel(image, area, pixelAt(image, seed + area.corner()));
    return beginSelecting(easel, toolbox, press, [runs = std::move(runs)](const Touch&) { return runs; });
}

} // namespace

std::vector<Tool> selectingTools() {
    using enum Tool::Trait;
    constexpr Phrase hint = "Shift adds, Alt takes away. Drag the selection or its handles; Ctrl drags a copy."_msg;
    return {
        {"marquee", "Select Rectangle"_msg, "marquee", "M", hint, Selects, beginMarquee},
        {"lasso", "Lasso"_msg, "lasso", "Q", hint, Selects, beginLasso},
        {"wand", "Wand"_msg, "wand", "W", hint, Selects | Contiguous, beginWand},
        {"move", "Move"_msg, "move", "V",
         "Drag the selected cels, or the selection. Ctrl takes the layer under the pointer."_msg, Moves, beginMove},
    };
}

} // namespace footlight::paint
