#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/pixels/regions.h"
#include "editor/paint/tools/floating.h"
#include "editor/paint/tools/painting.h"
#include "editor/ui/conversions.h"

#include <QRandomGenerator>

namespace footlight::paint {
namespace {

/// A brush of several colours leaves a whole copy of itself at each point.
Drag beginStamping(Painting painting, const Toolbox& toolbox, Point start) {
    std::vector<std::pair<Pixel, Runs>> parts;
    for (const auto& [color, runs] : toolbox.options.ownBrush->parts)
        parts.emplace_back(toolbox.pixelFor(Swatch{color}, painting.image), runs);
    return [painting, parts = std::move(parts), tip = start](const Touch& touch) mutable {
        for (const Point p : linePoints(std::exchange(tip, touch.pixel()), touch.pixel())) {
            for (const auto& [pixel, runs] : parts)
                painting.surface.paint(moved(runs, p), Ink{pixel, painting.ink.pattern});
        }
        painting.show();
    };
}

Drag beginFreehand(Easel& easel, const Toolbox& toolbox, const Touch& press, std::optional<ColorWell> well) {
    const ToolOptions& options = toolbox.options;
    auto begun = Painting::begin(easel, toolbox, well, options.symmetry);
    if (!begun)
        return {};
    const Point start = press.holds(Qt::ShiftModifier) ? press.lastEnd.value_or(press.pixel()) : press.pixel();
    if (options.ownBrush && options.keepsBrushColors && well == ColorWell::Primary && !begun->ink.shading)
        return beginStamping(*begun, toolbox, start);
    const bool isOnePixel = options.size == 1 && !options.ownBrush;
    Freehand stroke(brushShape(options, press.pressure), begun->ink, options.pixelPerfect && well && isOnePixel);
    stroke.moveTo(begun->surface, start);
    return [&options, painting = *begun, stroke](const Touch& touch) mutable {
        stroke.setBrush(brushShape(options, touch.pressure));
        stroke.moveTo(painting.surface, touch.pixel());
        painting.show();
    };
}

Point nearestIn(Rect bounds, Point p) {
    return {std::clamp(p.x, bounds.x, bounds.right() - 1), std::clamp(p.y, bounds.y, bounds.bottom() - 1)};
}

/// Of the front layer that has something there, before any blending.
Pixel pickedPixel(const Easel& easel, Point point) {
    return pixelAt(easel.originalPixels({layerAt(easel, point), Rect::at(point + easel.area().corner(), {1, 1})}), {});
}

Drag beginPencil(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginFreehand(easel, toolbox, press, press.well);
}

Drag beginEraser(Easel& easel, Toolbox& toolbox, const Touch& press) {
    return beginFreehand(easel, toolbox, press, {});
}

Drag beginSpray(Easel& easel, Toolbox& toolbox, const Touch& press) {
    auto begun = Painting::begin(easel, toolbox, press.well, toolbox.options.symmetry);
    if (!begun)
        return {};
    return [painting = *begun, width = toolbox.options.sprayWidth,
            followsPressure = toolbox.options.followsPressure](const Touch& touch) mutable {
        constexpr double pixelsForADrop = 60;
        QRandomGenerator& random = *QRandomGenerator::global();
        Runs drops;
        for (int left = 1 + static_cast<int>(width * width * (followsPressure ? touch.pressure : 1) / pixelsForADrop);
             left > 0;) {
            const Vec2 offset{random.bounded(2.0) - 1, random.bounded(2.0) - 1};
            if (const Point p = toPixel(touch.position + offset * (width / 2.0)); offset.length() <= 1) {
                drops.push_back({p.y, p.x, p.x + 1});
                --left;
            }
        }
        painting.surface.paint(drops, painting.ink);
        painting.show();
    };
}

Drag beginFill(Easel& easel, Toolbox& toolbox, const Touch& press) {
    const auto seed = pointInFrame(easel, toolbox, press);
    auto painting = seed ? Painting::begin(easel, toolbox, press.well, {}) : std::nullopt;
    if (!painting)
        return {};
    // Each mirrored point fills its own area, which need not be the mirror of the first.
    std::vector<Point> seeds = mirrorsOf(*seed, easel.area().size(), toolbox.options.symmetry);
    seeds.push_back(*seed);
    for (const Point each : seeds)
        painting->surface.paint(connectedRuns(easel.original(), easel.area(), each, toolbox.options.symmetry.wraps),
                                painting->ink);
    painting->show();
    easel.finishGesture();
    return {};
}

Drag beginGradient(Easel& easel, Toolbox& toolbox, const Touch& press) {
    const Point start = press.pixel();
    // A selection says where to paint, whatever lies in it.
    Runs runs = easel.marquee().mask ? rectangleRuns(easel.bounds(), true)
                                     : connectedRuns(easel.image(), easel.area(), nearestIn(easel.bounds(), start));
    auto begun = Painting::begin(easel, toolbox, press.well, {});
    if (!begun)
        return {};
    std::vector<Pixel> stops = toolbox.ramp;
    if (stops.size() < 2)
        stops = {toolbox.pixelFor(ColorWell::Primary, begun->image),
                 toolbox.pixelFor(ColorWell::Secondary, begun->image)};
    if (press.well == ColorWell::Secondary)
        std::ranges::reverse(stops);
    return [painting = *begun, runs = std::move(runs), start, stops](const Touch& touch) mutable {
        const Point end = touch.holds(Qt::ShiftModifier) ? snappedLineEnd(start, touch.pixel()) : touch.pixel();
        if (end == start)
            return;
        painting.surface.paint(runs, Gradient{start, end, stops});
        painting.show();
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
         Brush | FollowsHand | PixelPerfect | Dithers | Shades, beginPencil},
        {"eraser", "Eraser"_msg, "eraser", "E", "Shift joins to the last point."_msg,
         Brush | FollowsHand | Dithers | Erases, beginEraser},
        {"spray", "Spray"_msg, "spray", "S", "It goes on for as long as the button is down."_msg,
         Sprays | FollowsHand | Shades, beginSpray},
        {"fill", "Fill"_msg, "fill", "G", "Click an area to fill it."_msg, Dithers | Shades, beginFill},
        {"gradient", "Gradient"_msg, "dither", "Shift+G",
         "Drag across an area to shade it from the first colour to the second, or through the selected colours."_msg, 0,
         beginGradient},
        {"replace", "Replace Colour"_msg, "replace_color", "Shift+R",
         "Click a colour to replace it wherever it is."_msg, AllFrames | Dithers, beginReplace},
        {"picker", "Picker"_msg, "picker", "I", "Each button picks its own colour."_msg, 0, beginPicker},
    };
}

} // namespace footlight::paint
