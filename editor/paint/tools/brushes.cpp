#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/pixels/regions.h"
#include "editor/paint/tools/floating.h"
#include "editor/paint/tools/tool.h"
#include "editor/ui/conversions.h"

namespace footlight::paint {
namespace {

/// The start of any gesture that puts colour down.
struct Painting {
    Image& image;
    Surface surface;
    Ink ink;
    Runs brush;

    /// Without a well it erases.
    static std::optional<Painting> begin(Easel& easel, const Toolbox& toolbox, std::optional<ColorWell> well, Rect area,
                                         Symmetry symmetry) {
        easel.anchorCutout();
        Image* image = easel.paint(translated(Message(toolbox.tool().name)));
        if (!image)
            return {};
        const ToolOptions& options = toolbox.options;
        return Painting{*image,
                        Surface(*image, area, easel.marquee().mask, symmetry),
                        {well ? toolbox.pixelFor(*well, *image) : toolbox.blank(), options.pattern},
                        brushRuns(options.size, options.round)};
    }
};

Drag beginFreehand(Easel& easel, const Toolbox& toolbox, const Touch& press, std::optional<ColorWell> well) {
    auto painting = Painting::begin(easel, toolbox, well, easel.area(), toolbox.options.symmetry);
    if (!painting)
        return {};
    Freehand stroke(painting->brush, painting->ink, toolbox.options.pixelPerfect && well);
    if (press.holds(Qt::ShiftModifier) && press.lastEnd)
        stroke.moveTo(painting->surface, *press.lastEnd);
    return [&easel, surface = painting->surface, stroke](const Touch& touch) mutable {
        stroke.moveTo(surface, touch.pixel());
        easel.showPainted(surface.takeDirty());
    };
}

/// `shape(start, touch)` is drawn afresh at each move.
template <typename Shape>
Drag beginShape(Easel& easel, const Toolbox& toolbox, const Touch& press, Shape shape) {
    auto begun = Painting::begin(easel, toolbox, press.well, easel.area(), toolbox.options.symmetry);
    if (!begun)
        return {};
    return [&easel, painting = *begun, start = press.pixel(), shape](const Touch& touch) mutable {
        painting.surface.revert(easel.original());
        painting.surface.paint(shape(start, touch, painting.brush), painting.ink);
        easel.showPainted(painting.surface.takeDirty());
    };
}

Drag beginBoxShape(Easel& easel, const Toolbox& toolbox, const Touch& press, Runs (*runsIn)(Rect, bool)) {
    return beginShape(easel, toolbox, press,
                      [runsIn, filled = toolbox.options.filled](Point start, const Touch& touch, const Runs& brush) {
                          const Point end =
                              touch.holds(Qt::ShiftModifier) ? squareCorner(start, touch.pixel()) : touch.pixel();
                          const Rect box =
                              spanning(touch.holds(Qt::ControlModifier) ? start - (end - start) : start, end);
                          return filled ? runsIn(box, true) : brushed(runsIn(box, false), brush);
                      });
}

std::optional<Point> pointInFrame(const Easel& easel, const Toolbox& toolbox, const Touch& touch) {
    const Point p = toolbox.options.symmetry.wraps ? wrapped(touch.pixel(), easel.area().size()) : touch.pixel();
    return easel.bounds().contains(p) ? std::optional(p) : std::nullopt;
}

Point nearestIn(Rect bounds, Point p) {
    return {std::clamp(p.x, bounds.x, bounds.right() - 1), std::clamp(p.y, bounds.y, bounds.bottom() - 1)};
}

/// Of the front layer that has something there, before any blending.
Pixel pickedPixel(const Easel& easel, Point point) {
    const Point inSheet = point + easel.area().corner();
    for (int layer = easel.layers() ? easel.layers()->layerCount() : 0; layer-- > 0;) {
        if (!easel.layers()->isShown(layer) || easel.layerList()[layer].isGroup() ||
            easel.layerList()[layer].isReference)
            continue;
        if (const Pixel pixel = pixelAt(easel.originalPixels({layer, Rect::at(inSheet, {1, 1})}), {});
            pixel != easel.clear(layer))
            return pixel;
    }
    return pixelAt(easel.image(), inSheet);
}

Drag beginPencil(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginFreehand(easel, toolbox, press, press.well);
}

Drag beginEraser(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginFreehand(easel, toolbox, press, {});
}

Drag beginLine(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginShape(easel, toolbox, press, [](Point start, const Touch& touch, const Runs& brush) {
        const Point end = touch.holds(Qt::ShiftModifier) ? snappedLineEnd(start, touch.pixel()) : touch.pixel();
        return brushed(runsOf(linePoints(start, end)), brush);
    });
}

Drag beginRectangle(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginBoxShape(easel, toolbox, press, rectangleRuns);
}

Drag beginEllipse(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginBoxShape(easel, toolbox, press, ellipseRuns);
}

Drag beginFill(Easel& easel, Toolbox& toolbox, const Touch& press) {
    const auto seed = pointInFrame(easel, toolbox, press);
    if (!seed)
        return {};
    const bool wraps = toolbox.options.symmetry.wraps;
    // Each mirrored point fills its own area, which need not be the mirror of the first.
    Runs runs = connectedRuns(easel.image(), easel.area(), *seed, wraps);
    for (const Point mirrored : mirrorsOf(*seed, easel.area().size(), toolbox.options.symmetry))
        std::ranges::copy(connectedRuns(easel.image(), easel.area(), mirrored, wraps), std::back_inserter(runs));
    if (auto painting = Painting::begin(easel, toolbox, press.well, easel.area(), {})) {
        painting->surface.paint(runs, painting->ink);
        easel.showPainted(painting->surface.takeDirty());
        easel.finishGesture();
    }
    return {};
}

Drag beginGradient(Easel& easel, Toolbox& toolbox, const Touch& press) {
    const Point start = press.pixel();
    // A selection says where to paint, whatever lies in it.
    Runs runs = easel.marquee().mask ? rectangleRuns(easel.bounds(), true)
                                     : connectedRuns(easel.image(), easel.area(), nearestIn(easel.bounds(), start));
    auto begun = Painting::begin(easel, toolbox, press.well, easel.area(), {});
    if (!begun)
        return {};
    const Pixel last =
        toolbox.pixelFor(press.well == ColorWell::Primary ? ColorWell::Secondary : ColorWell::Primary, begun->image);
    return [&easel, painting = *begun, runs = std::move(runs), start, last](const Touch& touch) mutable {
        const Point end = touch.holds(Qt::ShiftModifier) ? snappedLineEnd(start, touch.pixel()) : touch.pixel();
        if (end == start)
            return;
        painting.surface.paint(runs, Gradient{start, end, painting.ink.pixel, last});
        easel.showPainted(painting.surface.takeDirty());
    };
}

Drag beginReplace(Easel& easel, Toolbox& toolbox, const Touch& press) {
    const auto point = pointInFrame(easel, toolbox, press);
    if (!point)
        return {};
    const Pixel replaced = pickedPixel(easel, *point);
    paintInCels(
        easel, toolbox, translated(Message(toolbox.tool().name)),
        toolbox.options.allFrames ? easel.celsIn(sameFrames(easel.sheet())) : easel.selectedCels(),
        [replaced](const Image& image, Rect area, Pixel) { return runsOfPixel(image, area, replaced); }, press.well,
        toolbox.options.pattern);
    return {};
}

Drag beginPicker(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return [&easel, &toolbox, well = press.well](const Touch& touch) {
        if (const auto point = pointInFrame(easel, toolbox, touch))
            toolbox.setPixel(well, pickedPixel(easel, *point));
    };
}

} // namespace

std::vector<Tool> brushTools() {
    using enum Tool::Trait;
    return {
        {"pencil", "Pencil"_msg, "pencil", "B", "Shift joins to the last point. Alt picks a colour."_msg,
         Brush | PixelPerfect | Dithers, beginPencil},
        {"eraser", "Eraser"_msg, "eraser", "E", "Shift joins to the last point."_msg, Brush | Dithers | Erases,
         beginEraser},
        {"line", "Line"_msg, "line", "L", "Shift keeps to even slopes."_msg, Brush | Dithers, beginLine},
        {"rectangle", "Rectangle"_msg, "rectangle", "U", "Shift makes a square. Ctrl draws from the centre."_msg,
         Brush | Filled | Dithers, beginRectangle},
        {"ellipse", "Ellipse"_msg, "ellipse", "Shift+U", "Shift makes a circle. Ctrl draws from the centre."_msg,
         Brush | Filled | Dithers, beginEllipse},
        {"fill", "Fill"_msg, "fill", "G", "Click an area to fill it."_msg, Dithers, beginFill},
        {"gradient", "Gradient"_msg, "dither", "Shift+G",
         "Drag across an area to shade it from the first colour to the second."_msg, 0, beginGradient},
        {"replace", "Replace Colour"_msg, "replace_color", "Shift+R",
         "Click a colour to replace it wherever it is."_msg, AllFrames | Dithers, beginReplace},
        {"picker", "Picker"_msg, "picker", "I", "Each button picks its own colour."_msg, 0, beginPicker},
    };
}

} // namespace footlight::paint
