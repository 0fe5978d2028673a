#pragma once

#include "engine/base/bytes.h"
#include "engine/base/color.h"
#include "engine/base/geometry.h"

namespace footlight {

using Palette = std::vector<Color>;

/// A picture as its file holds it. Rows run from the top, with no padding.
struct Image {
    Size size{};
    Palette palette{};     ///< Up to 256 colours, and one for every index in use. Empty for full colour.
    Bytes pixels{};        ///< An index for each pixel, or its R, G, B and A.
    bool hasAlpha = false; ///< The file has an alpha channel or a transparency table, used or not.

    bool indexed() const { return !palette.empty(); }
    int bytesPerPixel() const { return indexed() ? 1 : 4; }
    std::size_t offsetOf(Point p) const { return (static_cast<std::size_t>(p.y) * size.width + p.x) * bytesPerPixel(); }
    Color colorAt(Point p) const {
        const std::uint8_t* pixel = &pixels[offsetOf(p)];
        return indexed() ? palette[*pixel] : Color{pixel[0], pixel[1], pixel[2], pixel[3]};
    }
    friend bool operator==(const Image&, const Image&) = default;
};

using SharedImage = std::shared_ptr<const Image>;

} // namespace footlight
