#include "engine/draw/compositor.h"

#include "engine/draw/dye.h"
#include "engine/draw/pixel_runs.h"

namespace footlight {
namespace {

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

/// How far a glyph that waves or shakes is from its place.
Point swayOf(const PlacedGlyph& placed, int tick) {
    if (placed.motion == TextMotion::None)
        return {};
    static constexpr std::array<int, 12> wave{0, 1, 2, 2, 2, 1, 0, -1, -2, -2, -2, -1};
    const auto step = static_cast<std::uint32_t>(tick / 4);
    const auto x = static_cast<std::uint32_t>(placed.position.x);
    if (placed.motion == TextMotion::Wave)
        return {0, wave[(step + x / 5) % wave.size()]};
    std::uint32_t noise = (step * 7919 + x) * 2654435761U;
    noise = (noise ^ noise >> 15) * 2246822519U >> 16;
    return {static_cast<int>(noise % 3) - 1, static_cast<int>(noise / 3 % 3) - 1};
}

} // namespace

void Compositor::begin(Frame& frame, int tick) {
    frame_ = &frame;
    screen_ = Rect::at({}, frame.size());
    tick_ = tick;
    cycled_ = nullptr;
    useDye({});
    row_.resize(screen_.width + vectorPadding);
    strokes_.resize(screen_.height);
    queue_.begin(frame, *kernels_);
}

void Compositor::blend(Rect target, const Color* source, int sourceStride, const Dye& dye, bool cutOut) {
    queue_.flush();
    kernels_->blend({frame_->pixels().data() + target.y * screen_.width + target.x, source, screen_.width, sourceStride,
                     target.width, target.height, cutOut},
                    dye);
}

void Compositor::beginGroup(Rect area) {
    group_ = area.intersected(screen_);
    underGroup_.resize(group_.size().area() + vectorPadding);
    for (int y = 0; y < group_.height && !group_.empty(); ++y)
        std::copy_n(&pixels()[(group_.y + y) * screen_.width + group_.x], group_.width, &underGroup_[y * group_.width]);
}

void Compositor::endGroup(std::uint8_t opacity) {
    if (!group_.empty())
        blend(group_, underGroup_.data(), group_.width,
              {.tint = {255, 255, 255, static_cast<std::uint8_t>(255 - opacity)}});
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
        blend(rect, row_.data(), 0, Dye{});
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
        blend(target, &frames.colors[start], stride, dyeAt(opacity), sprite.coverage(frame) != Coverage::Translucent);
        return;
    }
    const Color* palette = paletteOf(sprite);
    const bool replaces = opacity == 255 && !dyed_ && sprite.coverage(frame) == Coverage::Solid;
    queue_.flush();
    for (int y = 0; y < target.height; ++y) {
        Color* row = replaces ? &frame_->pixels()[(target.y + y) * screen_.width + target.x] : row_.data();
        kernels_->lookUp(row, &frames.indices[start + y * stride], target.width, palette);
        if (!replaces)
            blend({target.x, target.y + y, target.width, 1}, row_.data(), 0, dyeAt(opacity));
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
    PixelRun columns{};
    for (int y = 0, rows = 1; y < target.height; y += rows) {
        const Projection::Fixed source = startOf(y);
        // An upright picture that is enlarged shows each of its rows several times.
        rows = 1;
        while (upright && y + rows < target.height && startOf(y + rows).pixel().y == source.pixel().y)
            ++rows;
        if (y == 0 || !upright)
            columns = PixelRun{0, target.width}.within(source.x, step.x, picture.width);
        const PixelRun run = columns.within(source.y, step.y, height);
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
                   .cutOut = !cycles && !dyed_ && opacity == 255 && sprite.coverage(frame) != Coverage::Translucent,
                   .dye = dyeAt(opacity)},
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
        const std::size_t row = static_cast<std::size_t>(wrap(y, tiles.size.height)) * tiles.size.width;
        for (int x = cells.x; x < cells.right(); ++x) {
            placement.origin = pose.placement.origin - Point{x * cell.width, y * cell.height};
            if (const TileCell tile = tiles.at(row + wrap(x, tiles.size.width)); tile.orientation == Orientation())
                drawFrame(sprite, tile.frame, placement, clip, pose.opacity);
            else
                drawOrientedFrame(sprite, tile, placement, clip, pose.opacity);
        }
    }
}

void Compositor::drawOrientedFrame(const Sprite& sprite, TileCell tile, Placement placement, Rect clip,
                                   std::uint8_t opacity) {
    const Orientation flips{tile.orientation.flipX, tile.orientation.flipY};
    placement.origin = flips.applied(Rect::at(placement.origin, {}), sprite.sheet().frameSize).corner();
    placement.flipX = placement.flipX != flips.flipX;
    placement.flipY = placement.flipY != flips.flipY;
    drawFrame(tile.orientation.transposed ? sprite.transposed() : sprite, tile.frame, placement, clip, opacity);
}

void Compositor::drawTilesByPixel(const Sprite& sprite, const Tiles& tiles, const Pose& pose, Rect clip) {
    const Size cell = sprite.sheet().frameSize;
    const Rect cells = repeated(Rect::at({}, tiles.size), pose);
    const Projection projection(pose.placement);
    const Sprite::Frames& frames = sprite.frames();
    const auto colorAt = [&](Point source) {
        const Point at{floorDivide(source.x, cell.width), floorDivide(source.y, cell.height)};
        const auto [frame, orientation] =
            cells.contains(at)
                ? tiles.at(wrap(at.y, tiles.size.height) * tiles.size.width + wrap(at.x, tiles.size.width))
                : TileCell();
        if (sprite.coverage(frame) == Coverage::Empty)
            return Color{0, 0, 0, 0};
        const Point pixel = orientation.fitting(cell).inverse().applied(
            Point{wrap(source.x, cell.width), wrap(source.y, cell.height)}, cell);
        const std::size_t offset = frame * sprite.pixelsPerFrame() + pixel.y * cell.width + pixel.x;
        return sprite.cycles() ? paletteOf(sprite)[frames.indices[offset]] : frames.colors[offset];
    };
    for (int y = clip.y; y < clip.bottom(); ++y) {
        for (int x = 0; x < clip.width; ++x)
            row_[x] = colorAt(projection.sourceOf(Point{clip.x + x, y}).pixel());
        blend({clip.x, y, clip.width, 1}, row_.data(), 0, dyeAt(pose.opacity));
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
    // Most glyphs are black, so the lift is their colour.
    Dye dye{{255, 255, 255, opacity}, dyed(placed.color, dye_), dye_.blend};
    if (glyph.hasColors) {
        const Color tint = dyed(placed.color, {dye_.tint});
        dye = {{tint.r, tint.g, tint.b, opacity}, dye_.lift, dye_.blend};
    }
    placement.origin = placement.origin - placed.position - swayOf(placed, tick_);
    if (placed.icon && placed.icon->sprite) {
        drawFrame(*placed.icon->sprite, placed.icon->frame, placement, clip, opacity);
        return;
    }
    if (!placement.unchangedInShape() || placement.flipX || placement.flipY) {
        drawProjected({.colors = glyph.pixels.data(), .width = glyph.size.width, .dye = dye}, glyph.size.height,
                      placement, clip);
        return;
    }
    const Rect whole = placement.bounds(Rect::at({}, glyph.size));
    const Rect target = whole.intersected(clip);
    const Point source = target.corner() - whole.corner();
    if (!target.empty())
        blend(target, &glyph.pixels[source.y * glyph.size.width + source.x], glyph.size.width, dye);
}

} // namespace footlight
