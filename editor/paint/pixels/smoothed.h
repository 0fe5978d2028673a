#pragma once

#include "editor/paint/pixels/mask.h"
#include "editor/paint/pixels/pixel.h"

namespace footlight::paint {

/// Nothing outside the shape.
inline std::optional<Pixel> pixelWithin(const Image& image, const Mask& shape, Point p) {
    return shape.contains(p) ? std::optional(pixelAt(image, p)) : std::nullopt;
}

/// Pixel art at up to eight times its size, with its stairs made slopes and no new colour. Pixels that are taken from
/// this at an angle keep lines whole and thin, as in the RotSprite method.
class Smoothed {
public:
    Smoothed(const Image& image, const Mask& shape);

    /// `position` is in the image's own pixels.
    std::optional<Pixel> at(Vec2 position) const { return at(toPixel(position * factor_)); }

private:
    std::optional<Pixel> at(Point p) const;
    void enlarge();

    Size size_;
    int factor_ = 1;
    std::vector<std::optional<Pixel>> pixels_;
};

} // namespace footlight::paint
