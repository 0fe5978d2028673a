#pragma once

#include "engine/draw/frame.h"
#include "engine/draw/kernels.h"

namespace footlight {

/// Gathers opaque sprites, so that they can be drawn a band at a time, while the band is in the processor's cache,
/// and so that a crowd costs no more than what shows of it.
class BlitQueue {
public:
    void begin(Frame& frame, const Kernels& kernels);

    /// `target` lies within the frame, and shows the sprite's frame from `source` on.
    [[gnu::always_inline]] void add(const Sprite& sprite, const Sprite::Frames& frames, int frame, Point source,
                                    Rect target) {
        const Size size = sprite.sheet().frameSize;
        const unsigned column = source.x;
        const Color* colors = frames.colors.data() + frame * sprite.pixelsPerFrame() + column;
        const std::uint32_t* masks =
            frames.masks.data() + frame * sprite.masksPerFrame() + column / Sprite::stripWidth * size.height;
        const bool solid = sprite.coverage(frame) == Coverage::Solid;
        if (empty_) [[unlikely]] {
            empty_ = false;
            if (solid && keepAsBackdrop(sprite, frames, frame, source, target))
                return;
        }
        const int shift = bandShift_;
        int band = target.y >> shift;
        int top = target.y - (band << shift);
        for (int y = 0; y < target.height; ++band, top = 0) {
            const int height = std::min(target.height - y, (1 << shift) - top);
            Blit& blit = bands_[band].emplace_back();
            blit.source = colors + (source.y + y) * size.width;
            blit.masks = masks + source.y + y;
            blit.x = target.x;
            blit.y = top;
            blit.width = target.width;
            blit.height = height;
            blit.frameWidth = size.width;
            blit.frameHeight = size.height;
            blit.firstBit = column % Sprite::stripWidth;
            blit.solid = solid;
            y += height;
        }
    }

    /// Draws all that has been added.
    void flush() {
        if (!empty_)
            drawBands();
    }

private:
    /// A solid picture under all the rest, which is drawn from its palette.
    struct Backdrop {
        Rect target{};
        const std::uint8_t* indices = nullptr;
        int stride = 0;
        const Color* palette = nullptr;
    };

    bool keepAsBackdrop(const Sprite& sprite, const Sprite::Frames& frames, int frame, Point source, Rect target);
    void drawBackdrop(int top);
    void drawBands();
    void drawBand(int top, std::span<const Blit> blits);

    Frame* frame_ = nullptr;
    const Kernels* kernels_ = nullptr;
    int bandShift_ = 0;
    bool empty_ = true;
    Backdrop backdrop_;
    std::vector<std::vector<Blit>> bands_;
    std::vector<std::uint32_t> finished_;
};

} // namespace footlight
