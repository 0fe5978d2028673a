#include "editor/paint/toolbox.h"

#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/paint/tools/tool.h"

namespace footlight::paint {
namespace {

/// -1 if the palette lacks it. A key's colour is passed over, since it would not show.
int findColor(const Easel& easel, Color color) {
    const Palette palette = easel.shownPalette();
    const auto found = std::ranges::find(palette, color);
    return found == palette.end() ? -1 : static_cast<int>(found - palette.begin());
}

} // namespace

OwnBrush OwnBrush::of(const Image& colors) {
    const Point middle{colors.size.width / 2, colors.size.height / 2};
    std::map<Pixel, std::vector<Point>> places;
    OwnBrush brush;
    appendRunsWhere(brush.shape, Rect::at(Point{} - middle, colors.size), [&](Point p) {
        const Pixel pixel = pixelAt(colors, p + middle);
        if (pixel != Pixel{})
            places[pixel].push_back(p);
        return pixel != Pixel{};
    });
    for (const auto& [pixel, points] : places)
        brush.parts.emplace_back(colorOf(colors, pixel), runsOf(points));
    return brush;
}

Toolbox::Toolbox(const Easel& easel, Kit& kit)
    : options(kit.options), easel_(easel), kit_(kit), tool_(&tools().front()) {
    const std::optional<Color> carried = kit.color;
    const Image& image = easel.image();
    const std::optional<Pixel> clear = easel.clear();
    setPixel(ColorWell::Secondary, clear.value_or(pixelAt(image, {})));
    // A sprite's first solid entry is usually its outline. Otherwise, something that shows on what is there.
    const Color white = Color::fromRgb(0xFFFFFF);
    const bool onLight = !clear && brightness(image.colorAt({})) > brightness(white) / 2;
    const Color first = onLight ? Color{} : white;
    if (carried && carried->a == 255 && (!image.indexed() || findColor(easel, *carried) >= 0))
        setColor(ColorWell::Primary, *carried);
    else if (clear == indexPixel(0) && image.palette.size() > 1)
        setPixel(ColorWell::Primary, indexPixel(1));
    else if (image.indexed())
        setPixel(ColorWell::Primary, indexPixel(nearestColor(easel.shownPalette(), first)));
    else
        setColor(ColorWell::Primary, first);
    kit.color = carried;
    connect(&easel, &Easel::changed, this, &Toolbox::followPalette);
}

void Toolbox::setTool(const Tool& tool) {
    tool_ = &tool;
    emit changed();
}

void Toolbox::growBrush(int by) {
    int& size = tool_->has(Tool::Sprays) ? options.sprayWidth : options.size;
    size = std::clamp(size + by, tool_->has(Tool::Sprays) ? 2 : 1, largestBrush);
    options.ownBrush.reset();
    emit changed();
}

void Toolbox::setColor(ColorWell well, Color color) {
    setSwatch(well, {color, findColor(easel_, color)});
}

void Toolbox::setPixel(ColorWell well, Pixel pixel) {
    const Image& image = easel_.image();
    setSwatch(well, {colorOf(image, pixel), image.indexed() ? indexOf(pixel) : -1});
}

void Toolbox::setSwatch(ColorWell well, Swatch swatch) {
    swatches_[static_cast<int>(well)] = swatch;
    if (well == ColorWell::Primary)
        kit_.color = swatch.color;
    emit changed();
}

void Toolbox::swapColors() {
    std::swap(swatches_[0], swatches_[1]);
    emit changed();
}

Pixel Toolbox::pixelFor(Swatch swatch, Image& image) const {
    const auto [color, index] = swatch;
    if (!image.indexed())
        return pixelOf(easel_.allowsAlpha() ? color : Color::fromRgb(color.rgb()));
    if (index >= 0)
        return indexPixel(index);
    if (const auto clear = easel_.clear(); clear && color.a == 0)
        return *clear;
    const Color wanted = easel_.allowsAlpha() ? color : Color::fromRgb(color.rgb());
    // It may have joined the palette earlier in this gesture.
    Palette shown = easel_.shownPalette();
    shown.insert(shown.end(), image.palette.begin() + std::min(shown.size(), image.palette.size()),
                 image.palette.end());
    const int nearest = nearestColor(shown, wanted);
    if (shown[nearest] == wanted && nearest < std::ssize(image.palette))
        return indexPixel(nearest);
    return indexPixel(addColors(image, easel_.sheet(), std::span(&wanted, 1), easel_.layers()).value_or(nearest));
}

Pixel Toolbox::blank(int layer) const {
    const Image& image = easel_.image();
    const auto [color, index] = swatch(ColorWell::Secondary);
    const Pixel second = !image.indexed() ? pixelOf(Color::fromRgb(color.rgb()))
                                          : indexPixel(index >= 0 ? index : nearestColor(image.palette, color));
    return easel_.clear(layer).value_or(second);
}

Pixel Toolbox::flatBlank() const {
    const layers::Stack* stack = easel_.layers();
    if (!stack || stack->showsBackground())
        return easel_.flat().indexed() ? blank(0) : pixelOf(colorOf(easel_.image(), blank(0)));
    return easel_.flat().indexed() ? indexPixel(stack->clearIndex) : Pixel{};
}

/// A swatch follows its colour when the palette is reordered, and its entry when that is recoloured.
void Toolbox::followPalette() {
    const Palette& palette = easel_.image().palette;
    for (Swatch& swatch : swatches_) {
        const bool hasEntry = swatch.index >= 0 && swatch.index < std::ssize(palette);
        if (hasEntry && palette[swatch.index] == swatch.color)
            continue;
        const int found = findColor(easel_, swatch.color);
        swatch = found < 0 && hasEntry ? Swatch{palette[swatch.index], swatch.index} : Swatch{swatch.color, found};
    }
    emit changed();
}

} // namespace footlight::paint
