#include "editor/paint/pixels/pixel.h"

#include "engine/image/pixels.h"

namespace footlight::paint {

void fillRect(Image& image, Rect area, Pixel pixel) {
    if (area.empty())
        return;
    const std::size_t rowBytes = area.width * image.bytesPerPixel();
    for (int y = area.y; y < area.bottom(); ++y) {
        std::uint8_t* row = &image.pixels[image.offsetOf({area.x, y})];
        if (image.indexed()) {
            std::memset(row, indexOf(pixel), rowBytes);
            continue;
        }
        std::memcpy(row, &pixel, sizeof pixel);
        for (std::size_t done = sizeof pixel; done < rowBytes; done *= 2)
            std::memcpy(row + done, row, std::min(done, rowBytes - done));
    }
    image.hasAlpha |= colorOf(image, pixel).a < 255;
}

Image filledImage(const Image& like, Size size, Pixel pixel) {
    Image image = blankImage(size, like.palette);
    image.hasAlpha = like.hasAlpha;
    fillRect(image, Rect::at({}, size), pixel);
    return image;
}

} // namespace footlight::paint
