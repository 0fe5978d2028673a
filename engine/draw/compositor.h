#pragma once

#include "engine/draw/blit_queue.h"
#include "engine/draw/kernel_choice.h"
#include "engine/image/figure.h"
#include "engine/image/placement.h"
#include "engine/image/slices.h"
#include "engine/image/tile_cell.h"
#include "engine/text/layout.h"

namespace footlight {

/// How a picture goes on to the frame.
struct Pose {
    Placement placement{};
    Rect clip = everywhere;
    std::uint8_t opacity = 255;
    bool repeatX = false; ///< Along the picture's own axes.
    bool repeatY = false;
};

/// Frames of one sprite, side by side.
struct Tiles {
    Size size{};                   ///< In cells.
    std::span<const int> frames{}; ///< Those of `TileCell`s, row by row. A frame that the sprite lacks is empty.
    std::span<const int> shown{};  ///< By frame: the one to draw in its place. It may be shorter than the sheet.

    TileCell at(std::size_t index) const {
        TileCell tile = TileCell::of(frames[index]);
        if (static_cast<std::size_t>(tile.frame) < shown.size())
            tile.frame = shown[tile.frame];
        return tile;
    }
};

/// Draws pictures over one another. Keep it from frame to frame, and it allocates nothing.
class Compositor {
public:
    explicit Compositor(const Kernels& kernels = *supportedKernels().back()) : kernels_(&kernels) {}

    /// Palettes cycle by the tick. The frame is whole, and the sprites may go, only after `finish`.
    void begin(Frame& frame, int tick);
    void finish() { queue_.flush(); }
    Rect screen() const { return screen_; }

    const Kernels& kernels() const { return *kernels_; }
    /// All that has been drawn so far, to be worked on in place.
    std::span<Color> pixels() {
        queue_.flush();
        return frame_->pixels();
    }

    /// For all pictures, text and shapes until the next. Its opacity does not count, since each has its own.
    void useDye(const Dye& dye) {
        dye_ = dye;
        dyed_ = dye != Dye();
    }
    /// What is drawn in an area from here on is made translucent as one picture. Groups do not nest.
    void beginGroup(Rect area);
    void endGroup(std::uint8_t opacity);

    /// The colour may be translucent.
    void fill(Rect rect, Color color);
    void drawTiles(const Sprite& sprite, const Tiles& tiles, const Pose& pose);
    void drawSprite(const Sprite& sprite, int frame, const Pose& pose) {
        if (pose.repeatX || pose.repeatY)
            drawTiles(sprite, {{1, 1}, {&frame, 1}}, pose);
        else
            drawFrame(sprite, frame, pose.placement, pose.clip.intersected(screen_), pose.opacity);
    }
    void drawFigure(const Figure& figure, Color color, const Pose& pose);
    void drawSlices(const Sprite& sprite, int frame, const Slices& slices, const Pose& pose);
    void drawDabs(std::span<const Dab> dabs, Figure::Kind kind, Blend blend);
    /// Draws the glyphs that the typewriter has reached at this age.
    void drawText(const TextLayout& text, int age, const Pose& pose);
    /// `clip` lies within the screen.
    void drawFrame(const Sprite& sprite, int frame, const Placement& placement, Rect clip, std::uint8_t opacity) {
        const Coverage coverage = sprite.coverage(frame);
        if (coverage == Coverage::Empty)
            return;
        if (!placement.unchangedInShape()) {
            drawProjectedFrame(sprite, frame, placement, clip, opacity);
            return;
        }
        const Rect whole = placement.bounds(Rect::at({}, sprite.sheet().frameSize));
        const bool opaque = coverage != Coverage::Translucent && opacity == 255 && !sprite.cycles() && !dyed_;
        // Most sprites show whole, and then much of the queue's arithmetic folds away.
        if (opaque && whole.x >= clip.x && whole.y >= clip.y && whole.right() <= clip.right() &&
            whole.bottom() <= clip.bottom()) [[likely]] {
            queue_.add(sprite, sprite.frames(placement.flipX, placement.flipY), frame, {}, whole);
            return;
        }
        const Rect target = whole.intersected(clip);
        if (target.empty())
            return;
        const Sprite::Frames& frames = sprite.frames(placement.flipX, placement.flipY);
        const Point source = target.corner() - whole.corner();
        if (opaque)
            queue_.add(sprite, frames, frame, source, target);
        else
            blendFrame(sprite, frames, frame, source, target, opacity);
    }

private:
    void blendFrame(const Sprite& sprite, const Sprite::Frames& frames, int frame, Point source, Rect target,
                    std::uint8_t opacity);
    void drawProjectedFrame(const Sprite& sprite, int frame, const Placement& placement, Rect clip,
                            std::uint8_t opacity);
    void drawOrientedFrame(const Sprite& sprite, TileCell tile, Placement placement, Rect clip, std::uint8_t opacity);
    void drawTilesByPixel(const Sprite& sprite, const Tiles& tiles, const Pose& pose, Rect clip);
    void drawGlyph(const PlacedGlyph& placed, Placement placement, Rect clip, std::uint8_t opacity);
    /// The picture's steps are taken from the placement.
    void drawProjected(Projected picture, int height, const Placement& placement, Rect clip);
    /// `colorAt` is asked only for pixels of the picture, whose corner is (0, 0).
    void drawByPixel(Rect picture, const Pose& pose, const auto& colorAt);

    Dye dyeAt(std::uint8_t opacity) const {
        return {{dye_.tint.r, dye_.tint.g, dye_.tint.b, opacity}, dye_.lift, dye_.blend};
    }
    void blend(Rect target, const Color* source, int sourceStride, const Dye& dye, bool cutOut = false);
    const Color* paletteOf(const Sprite& sprite);

    const Kernels* kernels_;
    Frame* frame_ = nullptr;
    Rect screen_;
    int tick_ = 0;
    bool dyed_ = false;
    Dye dye_;
    BlitQueue queue_;
    Rect group_;
    std::vector<Color> underGroup_;
    std::vector<Color> row_;
    std::vector<Stroke> strokes_;
    const Sprite* cycled_ = nullptr;
    Palette cycledPalette_;
};

} // namespace footlight
