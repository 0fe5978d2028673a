#pragma once

#include "engine/image/image.h"

namespace footlight {

/// A finished picture for a host to show. Every pixel is opaque, and rows have no padding.
class Frame {
public:
    explicit Frame(Size size = {}) : size_(size), pixels_(static_cast<std::size_t>(size.area())) {}

    Size size() const { return size_; }
    std::span<const Color> pixels() const { return pixels_; }
    std::span<Color> pixels() { return pixels_; }

    /// The same on every platform, as 16 hexadecimal digits.
    std::string hash() const;
    Image toImage() const;

    friend bool operator==(const Frame&, const Frame&) = default;

private:
    Size size_;
    std::vector<Color> pixels_;
};

} // namespace footlight
