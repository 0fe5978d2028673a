#pragma once

#include "engine/image/image.h"

#include <optional>

namespace footlight {

/// The pixels in which two images of one size and depth differ. It turns either of them into the other.
class PixelDifference {
public:
    /// Nothing if it would be larger than one of the images.
    static std::optional<PixelDifference> between(const Image& a, const Image& b);

    void applyTo(Image& image) const;
    /// Empty if no pixel differs.
    Rect bounds() const { return bounds_; }
    std::size_t bytes() const { return runs_.capacity() * sizeof(Run); }

private:
    /// Neighbouring pixels in which the same bits differ.
    struct Run {
        std::uint32_t first;
        std::uint32_t count;
        std::uint32_t bits;
    };

    template <typename Pixel>
    void addRow(const Image& a, const Image& b, int y);
    template <typename Pixel>
    void flipBits(Image& image) const;

    std::vector<Run> runs_;
    Rect bounds_{};
};

} // namespace footlight
