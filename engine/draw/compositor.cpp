#include "engine/draw/compositor.h"

namespace footlight {
namespace {

template <typename Number>
Number floorDivide(Number value, Number divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

int wrap(int value, int length) {
    return value - floorDivide(value, length) * length;
}

/// The cells of an endless grid that an area touches.
Rect cellsUnder(Rect area, Size cell) {
    if (area.empty())
        return {};
    return Rect::between(floorDivide(area.x, cell.width), floorDivide(area.y, cell.height),
                         floorDivide(area.right() - 1, cell.width) + 1,
                         floorDivide(area.bottom() - 1, cell.height) + 1);
}

/// Where a picture lies once it is repeated.
Rect repeated(Rect picture, const Pose& pose) {
    return {pose.repeatX ? everywhere.x : picture.x, pose.repeatY ? everywhere.y : picture.y,
            pose.repeatX ? everywhere.width : picture.width, pose.repeatY ? everywhere.height : picture.height};
}

/// Some of a row's pixels.
struct Run {
    std::int64_t begin;
    std::int64_t end;

    /// Those at which a source coordinate, from `start` and by `step`, lies within the picture.
    Run within(std::int64_t start, std::int64_t step, int length) const {
        const std::int64_t last = (std::int64_t{length} << Projection::fractionBits) - 1;
        if (step < 0) {
            start = last - start;
            step = -step;
        }
        if (step == 0)
            return start < 0 || start > last ? Run{} : *this;
        // Division is slow, and only an end that lies outside needs it.
        return {start + begin * step < 0 ? -floorDivide(start, step) : begin,
                start + (end - 1) * step > last ? floorDivide(last - start, step) + 1 : end};
    }
};

} // namespace

void Compositor::begin(Frame& frame, int tick) {
    frame_ = &frame;
    screen_ = Rect::at({}, frame.size());
    tick_ = tick;
    cycled_ = nullptr;
    row_.resize(screen_.width + vectorPadding);
    strokes_.resize(screen_.height);
    queue_.begin(frame, *kernels_);
}

void Compositor::blend(Rect target, const Color* source, int sourceStride, Color ink) {
    queue_.flush();
    kernels_->blend({frame_->pixels().data() + target.y * screen_.width + target.x, source, screen_.width, sourceStride,
                     target.width, target.height},
                    ink);
}

const Color* Compositor::paletteOf(const Sprite& sprite) {
    if (cycled_ != &sprite) {
        cycled_ = &sprite;
        cycledPalette_ = sprite.palette();
        cyclePalette(cycledPalette_, sprite.sheet().cycles, tick_);
    }
    return cycledPalette_.data();
}

void Compositor::fill(Rect rect, Color color) {
    rect = rect.intersected(screen_);
    if (rect.empty() || color.a == 0)
        return;
    std::fill_n(row_.begin(), rect.width, color);
    if (color.a < 255) {
        blend(rect, row_.data(), 0, Color{});
        return;
    }
    queue_.flush();
    for (int y = rect.y; y < rect.bottom(); ++y)
        std::copy_n(row_.data(), rect.width, frame_->pixels().data() + y * screen_.width + rect.x);
}

void Compositor::blendFrame(const Sprite& sprite, const Sprite::Frames& frames, int frame, Point source, Rect target,
                            std::uint8_t opacity) {
    const int stride = sprite.sheet().frameSize.width;
    const std::size_t start = frame * sprite.pixelsPerFrame() + source.y * stride + source.x;
    if (!sprite.cycles()) {
        blend(target, &frames.colors[start], stride, {0, 0, 0, opacity});
        return;
    }
    const Color* palette = paletteOf(sprite);
    const bool replaces = opacity == 255 && sprite.coverage(frame) == Coverage::Solid;
    queue_.flush();
    for (int y = 0; y < target.height; ++y) {
        Color* row = replaces ? &frame_->pixels()[(target.y + y) * screen_.width + target.x] : row_.data();
        kernels_->lookUp(row, &frames.indices[start + y * stride], target.width, palette);
        if (!replaces)
            blend({target.x, target.y + y, target.width, 1}, row_.data(), 0, {0, 0, 0, opacity});
    }
}

void Compositor::drawProjected(Projected picture, int height, const Placement& placement, Rect clip) {
    static_assert(Projected::fractionBits == Projection::fractionBits);
    const Projection projection(placement);
    const Rect target = projection.bounds({0, 0, picture.width, height}).intersected(clip);
    if (target.empty())
        return;
    const Projection::Fixed step = projection.step();
    const Projection::Fixed first = projection.sourceOf(target.corner());
    const Projection::Fixed second = projection.sourceOf(target.corner() + Point{0, 1});
    const auto startOf = [&](int y) {
        return Projection::Fixed{first.x + y * (second.x - first.x), first.y + y * (second.y - first.y)};
    };
    const bool upright = step.y == 0 && first.x == second.x;
    Color* corner = &frame_->pixels()[target.y * screen_.width + target.x];
    std::size_t count = 0;
    Run columns{};
    for (int y = 0, rows = 1; y < target.height; y += rows) {
        const Projection::Fixed source = startOf(y);
        // An upright picture that is enlarged shows each of its rows several times.
        rows = 1;
        while (upright && y + rows < target.height && startOf(y + rows).pixel().y == source.pixel().y)
            ++rows;
        if (y == 0 || !upright)
            columns = Run{0, target.width}.within(source.x, step.x, picture.width);
        const Run run = columns.within(source.y, step.y, height);
        if (run.begin < run.end)
            strokes_[count++] = {corner + y * screen_.width + run.begin, static_cast<int>(run.end - run.begin), rows,
                                 source.x + run.begin * step.x, source.y + run.begin * step.y};
    }
    picture.stepX = step.x;
    picture.stepY = step.y;
    queue_.flush();
    kernels_->project(picture, strokes_.data(), count, screen_.width);
}

void Compositor::drawProjectedFrame(const Sprite& sprite, int frame, const Placement& placement, Rect clip,
                                    std::uint8_t opacity) {
    const Size size = sprite.sheet().frameSize;
    const std::size_t start = frame * sprite.pixelsPerFrame();
    const bool cycles = sprite.cycles();
    drawProjected({.colors = cycles ? paletteOf(sprite) : &sprite.frames().colors[start],
                   .indices = cycles ? &sprite.frames().indices[start] : nullptr,
                   .width = size.width,
                   .cutOut = !cycles && opacity == 255 && sprite.coverage(frame) != Coverage::Translucent,
                   .ink = {0, 0, 0, opacity}},
                  size.height, placement, clip);
}

void Compositor::drawTiles(const Sprite& sprite, const Tiles& tiles, const Pose& pose) {
    const Size cell = sprite.sheet().frameSize;
    const Rect clip = pose.clip.intersected(screen_);
    if (cell.empty() || tiles.size.empty())
        return;
    const Rect cells = cellsUnder(Projection(pose.placement).sourceOf(clip), cell)
                           .intersected(repeated(Rect::at({}, tiles.size), pose));
    // Tiny cells would cost more than the pixels that they cover.
    if (cells.size().area() > clip.size().area() / 8) {
        drawTilesByPixel(sprite, tiles, pose, clip);
        return;
    }
    Placement placement = pose.placement;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        const std::span row = tiles.frames.subspan(wrap(y, tiles.size.height) * tiles.size.width);
        for (int x = cells.x; x < cells.right(); ++x) {
            placement.origin = pose.placement.origin - Point{x * cell.width, y * cell.height};
            drawFrame(sprite, row[wrap(x, tiles.size.width)], placement, clip, pose.opacity);
        }
    }
}

void Compositor::drawTilesByPixel(const Sprite& sprite, const Tiles& tiles, const Pose& pose, Rect clip) {
    const Size cell = sprite.sheet().frameSize;
    const Rect cells = repeated(Rect::at({}, tiles.size), pose);
    const Projection projection(pose.placement);
    const Sprite::Frames& frames = sprite.frames();
    const auto colorAt = [&](Point source) {
        const Point at{floorDivide(source.x, cell.width), floorDivide(source.y, cell.height)};
        const int frame =
            cells.contains(at)
                ? tiles.frames[wrap(at.y, tiles.size.height) * tiles.size.width + wrap(at.x, tiles.size.width)]
                : -1;
        if (sprite.coverage(frame) == Coverage::Empty)
            return Color{0, 0, 0, 0};
        const std::size_t offset =
            frame * sprite.pixelsPerFrame() + wrap(source.y, cell.height) * cell.width + wrap(source.x, cell.width);
        return sprite.cycles() ? paletteOf(sprite)[frames.indices[offset]] : frames.colors[offset];
    };
    for (int y = clip.y; y < clip.bottom(); ++y) {
        for (int x = 0; x < clip.width; ++x)
            row_[x] = colorAt(projection.sourceOf(Point{clip.x + x, y}).pixel());
        blend({clip.x, y, clip.width, 1}, row_.data(), 0, {0, 0, 0, pose.opacity});
    }
}

void Compositor::drawText(const TextLayout& text, int age, const Pose& pose) {
    const Rect clip = pose.clip.intersected(screen_);
    if (text.bounds.empty() || clip.empty())
        return;
    const Rect inView = Projection(pose.placement).sourceOf(clip);
    // Glyphs may reach out of their line, and so out of their copy of the text.
    Rect copies = cellsUnder(inView.moved(Point() - text.bounds.corner()), text.bounds.size());
    copies =
        Rect{copies.x - 1, copies.y - 1, copies.width + 2, copies.height + 2}.intersected(repeated({0, 0, 1, 1}, pose));
    // Copies smaller than a pixel would take for ever, and show nothing that can be read.
    if (copies.size().area() > clip.size().area() + 9)
        return;
    Placement placement = pose.placement;
    for (int y = copies.y; y < copies.bottom(); ++y) {
        for (int x = copies.x; x < copies.right(); ++x) {
            const Point corner{x * text.bounds.width, y * text.bounds.height};
            placement.origin = pose.placement.origin - corner;
            for (const PlacedGlyph& placed : text.glyphs)
                if (placed.shownAt <= age &&
                    !Rect::at(corner + placed.position, placed.glyph->size).intersected(inView).empty())
                    drawGlyph(placed, placement, clip, pose.opacity);
        }
    }
}

void Compositor::drawGlyph(const PlacedGlyph& placed, Placement placement, Rect clip, std::uint8_t opacity) {
    const Glyph& glyph = *placed.glyph;
    const Color ink{placed.color.r, placed.color.g, placed.color.b, opacity};
    placement.origin = placement.origin - placed.position;
    if (!placement.unchangedInShape() || placement.flipX || placement.flipY) {
        drawProjected({.colors = glyph.pixels.data(), .width = glyph.size.width, .ink = ink}, glyph.size.height,
                      placement, clip);
        return;
    }
    const Rect whole = placement.bounds(Rect::at({}, glyph.size));
    const Rect target = whole.intersected(clip);
    const Point source = target.corner() - whole.corner();
    if (!target.empty())
        blend(target, &glyph.pixels[source.y * glyph.size.width + source.x], glyph.size.width, ink);
}

} // namespace footlight
