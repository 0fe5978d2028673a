#pragma once

#include "engine/image/image.h"

namespace footlight::importing {

/// A frame that is built up in full colour. It remembers which index painted each pixel last, so that it can end
/// as an indexed image wherever that looks the same.
struct LayeredFrame {
    explicit LayeredFrame(Size frameSize)
        : size(frameSize), colors(frameSize.area(), Color{0, 0, 0, 0}), indices(frameSize.area()) {}

    std::size_t offsetOf(Point p) const { return static_cast<std::size_t>(p.y) * size.width + p.x; }
    bool hasClearPixels() const;
    /// In full colour if `palette` is empty, or cannot show the frame exactly.
    Image finish(Palette palette, std::optional<int> clearIndex) const;

    Size size;
    std::vector<Color> colors;
    Bytes indices;
};

} // namespace footlight::importing
