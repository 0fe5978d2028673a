#pragma once

#include "engine/image/sheet_colors.h"

#include <array>
#include <atomic>
#include <memory>
#include <mutex>

namespace footlight {

/// Whatever the compositor reads or writes is followed by this many spare items, so that it can move whole vectors.
inline constexpr int vectorPadding = 32;

/// The pixels of a frame decide how it can be drawn.
enum class Coverage : std::uint8_t {
    Empty,
    Solid,
    Cutout, ///< Each pixel is either opaque or clear.
    Translucent,
};

/// A sheet's pixels, laid out for the compositor. It never changes, so threads may share it.
class Sprite {
public:
    static constexpr int stripWidth = 32;

    /// One frame after another.
    struct Frames {
        std::vector<Color> colors; ///< Empty if the palette cycles.
        Bytes indices;             ///< Empty for full colour.
        /// A bit for each pixel that is not clear. A frame is cut into upright strips, with one word for each row.
        std::vector<std::uint32_t> masks;
    };

    Sprite(const Image& image, Sheet sheet);

    const Sheet& sheet() const { return sheet_; }
    /// Whether anything is drawn at this pixel of the frame.
    bool covers(int frame, Point pixel) const;

    /// Empty for a frame that the sheet lacks.
    Coverage coverage(int frame) const {
        return static_cast<std::size_t>(frame) < coverage_.size() ? coverage_[frame] : Coverage::Empty;
    }
    bool cycles() const { return cycles_; }
    /// Has 256 colours, with the transparent ones clear, if the image is indexed.
    const Palette& palette() const { return palette_; }
    std::size_t pixelsPerFrame() const { return pixelsPerFrame_; }
    std::size_t masksPerFrame() const { return masksPerFrame_; }

    /// A flipped copy is made when it is first asked for.
    const Frames& frames(bool flipX = false, bool flipY = false) const {
        const Frames* ready = ready_[(flipX ? 1 : 0) + (flipY ? 2 : 0)].load(std::memory_order_acquire);
        return ready ? *ready : makeFlipped(flipX, flipY);
    }

    /// Before any cycling. The pixel is counted through all frames.
    Color colorAt(const Frames& frames, std::size_t pixel) const;

    /// In the colours of one of its sheet's variants. Each is made when it is first asked for.
    const Sprite& variant(std::size_t index) const;
    /// With the rows and columns of each frame swapped, if they are square. It is made when it is first asked for.
    const Sprite& transposed() const;

private:
    Sprite(const Sprite& original, std::span<const ColorSwap> swaps);

    const Frames& makeFlipped(bool flipX, bool flipY) const;
    void addMasks(Frames& frames) const;
    Coverage coverageOf(int frame) const;

    Sheet sheet_;
    bool cycles_;
    std::size_t pixelsPerFrame_;
    std::size_t masksPerFrame_;
    Palette palette_;
    std::vector<Coverage> coverage_;
    mutable std::array<std::atomic<const Frames*>, 4> ready_{};
    mutable std::array<Frames, 4> frames_;
    mutable std::vector<std::unique_ptr<const Sprite>> variants_;
    mutable std::unique_ptr<const Sprite> transposed_;
    mutable std::mutex copying_;
};

using SharedSprite = std::shared_ptr<const Sprite>;

} // namespace footlight
