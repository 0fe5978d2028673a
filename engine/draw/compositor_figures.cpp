// Shapes, stretched sprites and particles.

#include "engine/base/limits.h"
#include "engine/draw/compositor.h"
#include "engine/draw/pixel_runs.h"

namespace footlight {
namespace {

using Insets = std::array<std::uint8_t, (limits::particleSize + 1) * limits::particleSize>;

/// For a dab of each size, how far in each row begins.
Insets insetsOf(Figure::Kind kind) {
    Insets insets{};
    for (int size = 1; size <= limits::particleSize; ++size)
        for (int row = 0; row < size; ++row)
            insets[size * limits::particleSize + row] = Figure{kind, {size, size}}.spansOf(row)[0].begin;
    return insets;
}

} // namespace

void Compositor::drawByPixel(Rect picture, const Pose& pose, const auto& colorAt) {
    const Projection projection(pose.placement);
    const Rect target = projection.bounds(picture).intersected(pose.clip).intersected(screen_);
    const Projection::Fixed step = projection.step();
    for (int y = target.y; y < target.bottom() && !target.empty(); ++y) {
        const Projection::Fixed start = projection.sourceOf(Point{target.x, y});
        const PixelRun run =
            PixelRun{0, target.width}.within(start.x, step.x, picture.width).within(start.y, step.y, picture.height);
        for (std::int64_t x = run.begin; x < run.end; ++x)
            row_[x - run.begin] = colorAt(Projection::Fixed{start.x + x * step.x, start.y + x * step.y}.pixel());
        if (run.begin < run.end)
            blend({target.x + static_cast<int>(run.begin), y, static_cast<int>(run.end - run.begin), 1}, row_.data(), 0,
                  dyeAt(pose.opacity));
    }
}

void Compositor::drawFigure(const Figure& figure, Color color, const Pose& pose) {
    if (pose.placement.angle != 0) {
        drawByPixel(figure.bounds(), pose,
                    [&](Point pixel) { return figure.covers(pixel) ? color : Color{0, 0, 0, 0}; });
        return;
    }
    const Projection projection(pose.placement);
    const Rect target = projection.bounds(figure.bounds()).intersected(pose.clip).intersected(screen_);
    if (target.empty())
        return;
    std::fill_n(row_.begin(), target.width, color);
    const std::int64_t left = projection.sourceOf(target.corner()).x;
    const auto spansAt = [&](int y) { return figure.spansOf(projection.sourceOf(Point{target.x, y}).pixel().y); };
    std::array next = spansAt(target.y);
    for (int top = target.y, bottom = top; top < target.bottom(); top = bottom) {
        const std::array spans = next;
        while (next == spans && ++bottom < target.bottom())
            next = spansAt(bottom);
        for (const Figure::Span span : spans) {
            if (span.begin >= span.end)
                continue;
            const PixelRun run =
                PixelRun{0, target.width}.within(left - (std::int64_t{span.begin} << Projection::fractionBits),
                                                 projection.step().x, span.end - span.begin);
            if (run.begin < run.end)
                blend(
                    {target.x + static_cast<int>(run.begin), top, static_cast<int>(run.end - run.begin), bottom - top},
                    row_.data(), 0, dyeAt(pose.opacity), true);
        }
    }
}

void Compositor::drawSlices(const Sprite& sprite, int frame, const Slices& slices, const Pose& pose) {
    if (sprite.coverage(frame) == Coverage::Empty)
        return;
    const Rect picture = Rect::at({}, slices.size);
    // Tiny pieces would cost more than the pixels that they cover.
    if (!pose.placement.unchangedInShape() || slices.across.middle() * slices.down.middle() < 8) {
        const Sprite::Frames& frames = sprite.frames();
        const Color* palette = sprite.cycles() ? paletteOf(sprite) : nullptr;
        drawByPixel(picture, pose, [&](Point pixel) {
            const Point source = slices.sourceOf(pixel);
            const std::size_t offset =
                frame * sprite.pixelsPerFrame() + source.y * sprite.sheet().frameSize.width + source.x;
            return palette ? palette[frames.indices[offset]] : frames.colors[offset];
        });
        return;
    }
    const Rect clip = pose.clip.intersected(screen_);
    const Rect inView = Projection(pose.placement).sourceOf(clip).intersected(picture);
    Placement placement = pose.placement;
    for (int y = inView.y; y < inView.bottom();) {
        const SlicedLength::Piece row = slices.down.pieceFrom(y);
        for (int x = inView.x; x < inView.right();) {
            const SlicedLength::Piece column = slices.across.pieceFrom(x);
            placement.origin = pose.placement.origin - Point{x - column.source, y - row.source};
            drawFrame(sprite, frame, placement,
                      pose.placement.bounds(Rect::between(x, y, column.end, row.end)).intersected(clip), pose.opacity);
            x = column.end;
        }
        y = row.end;
    }
}

void Compositor::drawDabs(std::span<const Dab> dabs, Figure::Kind kind, Blend blend) {
    static_assert(Dabs::largest == limits::particleSize);
    static const Insets discs = insetsOf(Figure::Kind::Disc);
    static const Insets boxes{};
    kernels_->dab({pixels().data(), screen_.width, screen_.height, dabs.data(), dabs.size(),
                   (kind == Figure::Kind::Disc ? discs : boxes).data(), blend});
}

} // namespace footlight
