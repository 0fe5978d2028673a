#include "engine/image/pixels.h"

#include "engine/base/limits.h"

#include <cstring>

namespace footlight {

Result<Size> checkedImageSize(long long width, long long height) {
    if (width <= 0 || height <= 0)
        return fail("the image has no pixels"_msg);
    if (width > limits::imageSide || height > limits::imageSide || width * height > limits::imagePixels)
        return fail("the image is too large at %1x%2; the limit is %3 pixels a side and %4 in all"_msg(
            width, height, limits::imageSide, limits::imagePixels));
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

Image blankImage(Size size, Palette palette) {
    Image image{size, std::move(palette)};
    image.pixels.resize(size.area() * image.bytesPerPixel());
    image.hasAlpha = usesAlpha(image);
    return image;
}

Image toFullColor(const Image& image) {
    if (!image.indexed())
        return image;
    Image result{image.size, {}, Bytes(image.pixels.size() * sizeof(Color)), image.hasAlpha};
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        std::memcpy(&result.pixels[i * sizeof(Color)], &image.palette[image.pixels[i]], sizeof(Color));
    return result;
}

bool usesAlpha(const Image& image) {
    if (image.indexed())
        return std::ranges::any_of(image.palette, [](Color color) { return color.a < 255; });
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += sizeof(Color))
        if (image.pixels[alpha] < 255)
            return true;
    return false;
}

Image cropped(const Image& image, Rect area) {
    Image part = blankImage(area.size(), image.palette);
    part.hasAlpha = image.hasAlpha;
    copyPixels(image, area, part, {});
    return part;
}

void copyPixels(const Image& source, Rect area, Image& target, Point corner) {
    const Point shift = corner - area.corner();
    const Rect to = area.intersected(Rect::at({}, source.size)).moved(shift).intersected(Rect::at({}, target.size));
    if (to.empty())
        return;
    for (int y = to.y; y < to.bottom(); ++y)
        std::copy_n(&source.pixels[source.offsetOf(Point{to.x, y} - shift)], to.width * source.bytesPerPixel(),
                    &target.pixels[target.offsetOf({to.x, y})]);
}

Result<Image> joinInRow(std::span<const Image> frames) {
    Size cell;
    bool samePalette = true;
    bool hasAlpha = false;
    for (const Image& frame : frames) {
        cell = {std::max(cell.width, frame.size.width), std::max(cell.height, frame.size.height)};
        samePalette &= frame.palette == frames[0].palette;
        hasAlpha |= frame.hasAlpha;
    }
    return checkedImageSize(1LL * cell.width * std::ssize(frames), cell.height).map([&](Size size) {
        Image row = blankImage(size, samePalette ? frames[0].palette : Palette());
        Point corner;
        for (const Image& frame : frames) {
            copyPixels(samePalette ? frame : toFullColor(frame), Rect::at({}, frame.size), row, corner);
            corner.x += cell.width;
        }
        row.hasAlpha = hasAlpha || usesAlpha(row);
        return row;
    });
}

void unpackBits(ByteView packed, int bits, std::span<std::uint8_t> pixels, int shift) {
    const int mask = (1 << bits) - 1;
    for (std::size_t x = 0, bit = 0; x < pixels.size(); ++x, bit += bits)
        pixels[x] |= (packed[bit / 8] >> (8 - bits - bit % 8) & mask) << shift;
}

} // namespace footlight
