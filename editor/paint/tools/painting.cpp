#include "editor/paint/tools/painting.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/base/strings.h"

namespace footlight::paint {
namespace {

/// The first button goes toward the start of the ramp, and the second toward its end.
std::shared_ptr<const Shading> shadingAlong(std::vector<Pixel> ramp, ColorWell well, const Image& original) {
    if (well == ColorWell::Primary)
        std::ranges::reverse(ramp);
    Shading shading{&original};
    for (std::size_t i = 0; i + 1 < ramp.size(); ++i)
        shading.next[ramp[i]] = ramp[i + 1];
    return std::make_shared<const Shading>(std::move(shading));
}

} // namespace

std::optional<Painting> Painting::begin(Easel& easel, const Toolbox& toolbox, std::optional<ColorWell> well,
                                        Symmetry symmetry) {
    const ToolOptions& options = toolbox.options;
    const bool shades = well && options.shades && toolbox.tool().has(Tool::Shades);
    if (shades && toolbox.ramp.size() < 2) {
        easel.showError(
            Toolbox::tr("To shade, first select a ramp in the palette: click one colour, and Shift-click another."));
        return {};
    }
    easel.anchorCutout();
    Image* image = easel.paint(translated(Message(toolbox.tool().name)));
    if (!image)
        return {};
    Ink ink{well && !shades ? toolbox.pixelFor(*well, *image) : toolbox.blank(), options.pattern};
    if (shades)
        ink.shading = shadingAlong(toolbox.ramp, *well, easel.original());
    return Painting{easel, *image, Surface(*image, easel.area(), easel.marquee().mask, symmetry), ink,
                    brushShape(options)};
}

void Painting::redraw(const Runs& runs) {
    surface.revert(easel.original());
    surface.paint(runs, ink);
    show();
}

void Painting::show() {
    easel.showPainted(surface.takeDirty());
}

Runs brushShape(const ToolOptions& options, double pressure) {
    if (options.ownBrush)
        return options.ownBrush->shape;
    const double size = options.size * (options.followsPressure ? pressure : 1);
    return brushRuns(std::max(1, static_cast<int>(std::ceil(size))), options.round);
}

Runs textShape(const Easel& easel, const Lettering& lettering) {
    const Document& document = easel.studio().document();
    const Item* item = document.project().find(FileKind::Font, lettering.font);
    const SharedFont font =
        item ? document.stagedGame()->cache->font(item->content).value_or(Font::builtIn()) : Font::builtIn();
    Runs runs;
    int pen = 0;
    const Glyph* last = nullptr;
    for (std::size_t at = 0; at < lettering.text.size();) {
        const Glyph& glyph = font->glyph(nextCharacter(lettering.text, at), lettering.size);
        pen += last ? font->kerning(*last, glyph, lettering.size) : 0;
        const Point corner = glyph.offset + Point{pen, 0};
        appendRunsWhere(runs, Rect::at(corner, glyph.size), [&](Point p) {
            return glyph.pixels[(p.y - corner.y) * glyph.size.width + p.x - corner.x].a >= 128;
        });
        pen += glyph.advance;
        last = &glyph;
    }
    return runs;
}

std::optional<Point> pointInFrame(const Easel& easel, const Toolbox& toolbox, const Touch& touch) {
    const Point p = toolbox.options.symmetry.wraps ? wrapped(touch.pixel(), easel.area().size()) : touch.pixel();
    return easel.bounds().contains(p) ? std::optional(p) : std::nullopt;
}

int layerAt(const Easel& easel, Point point) {
    const Rect spot = Rect::at(point + easel.area().corner(), {1, 1});
    for (int layer = easel.layers() ? easel.layers()->layerCount() : 0; layer-- > 0;) {
        const layers::Layer& each = easel.layerList()[layer];
        if (easel.layers()->isShown(layer) && !each.isGroup() && !each.isReference &&
            pixelAt(easel.originalPixels({layer, spot}), {}) != easel.clear(layer))
            return layer;
    }
    return easel.layer();
}

} // namespace footlight::paint
