#pragma once

#include "engine/image/sprite.h"

namespace footlight {

/// A finished picture for a host to show. Every pixel is opaque, and rows have no padding.
class Frame {
public:
    explicit Frame(Size size = {}) : size_(size), pixels_(area() + vectorPadding) {}

    Size size() const { return size_; }
    std::span<const Color> pixels() const { return {pixels_.data(), area()}; }
    std::span<Color> pixels() { return {pixels_.data(), area()}; }

    Color at(Point pixel) const { return pixels_[pixel.y * size_.width + pixel.x]; }

    /// The same on every platform, as 16 hexadecimal digits.
    std::string hash() const;
    Image toImage() const;

    friend bool operator==(const Frame&, const Frame&) = default;

private:
    std::size_t area() const { return static_cast<std::size_t>(size_.area()); }

    Size size_;
    std::vector<Color> pixels_;
};

} // namespace footlight
