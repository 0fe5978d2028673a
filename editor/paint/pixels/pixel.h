#pragma once

#include "engine/image/image.h"

#include <bit>
#include <cstring>

namespace footlight::paint {

/// What an image stores for one pixel: an index, or the bytes of a colour.
enum class Pixel : std::uint32_t {};

inline Pixel pixelOf(Color color) {
    return std::bit_cast<Pixel>(color);
}

inline Pixel indexPixel(std::size_t index) {
    return static_cast<Pixel>(index);
}

inline int indexOf(Pixel pixel) {
    return static_cast<int>(pixel);
}

inline Color colorOf(const Image& image, Pixel pixel) {
    return image.indexed() ? image.palette[indexOf(pixel)] : std::bit_cast<Color>(pixel);
}

/// All clear pixels of a full-colour image are the same, whatever colour they hide.
inline Pixel pixelAt(const Image& image, Point p) {
    const std::uint8_t* bytes = &image.pixels[image.offsetOf(p)];
    if (image.indexed())
        return indexPixel(*bytes);
    Pixel pixel{};
    std::memcpy(&pixel, bytes, sizeof pixel);
    return bytes[3] == 0 ? Pixel{} : pixel;
}

inline void setPixel(Image& image, Point p, Pixel pixel) {
    std::uint8_t* bytes = &image.pixels[image.offsetOf(p)];
    if (image.indexed())
        *bytes = static_cast<std::uint8_t>(pixel);
    else
        std::memcpy(bytes, &pixel, sizeof pixel);
}

inline constexpr int ditherLevels = 16;

/// Bayer's ordered dither: the level at which a pixel turns from one colour to the next. `p` is not negative.
inline int ditherLevelAt(Point p) {
    static constexpr std::array<int, ditherLevels> levels{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return levels[(p.y & 3) * 4 + (p.x & 3)];
}

/// `area` lies within the image.
void fillRect(Image& image, Rect area, Pixel pixel);
/// With the palette of `like`.
Image filledImage(const Image& like, Size size, Pixel pixel);

} // namespace footlight::paint
