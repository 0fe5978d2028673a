#include "editor/formats/tga_file.h"

#include "engine/base/byte_reader.h"
#include "engine/image/image_file.h"
#include "engine/image/pixels.h"

namespace footlight::importing {

Result<Image> readTga(ByteView file) {
    ByteReader in(file);
    const int idLength = in.u8();
    const bool hasPalette = in.u8() != 0;
    const int type = in.u8();
    in.skip(9);
    const int width = in.u16();
    const int height = in.u16();
    const int depth = in.u8() / 8;
    const bool fromTop = (in.u8() & 0x20) != 0;
    in.skip(idLength);
    const bool hasRuns = (type & 8) != 0;
    const bool isGrey = (type & ~8) == 3 && depth == 1;
    if (hasPalette || !(isGrey || ((type & ~8) == 2 && (depth == 3 || depth == 4))))
        return fail("this is not a Targa picture in grey or full colour"_msg);
    const Result<Size> size = checkedImageSize(width, height);
    if (!size)
        return fail(size.error());

    Image image{.size = *size, .hasAlpha = depth == 4};
    const std::size_t length = size->area() * 4;
    while (image.pixels.size() < length) {
        const int header = hasRuns ? in.u8() : 0;
        ByteView pixel;
        for (int i = 0; i <= (header & 0x7F); ++i) {
            if (i == 0 || header < 0x80)
                pixel = in.take(depth);
            if (in.cutShort())
                return fail("the picture is cut short"_msg);
            image.pixels.insert(image.pixels.end(), {pixel[isGrey ? 0 : 2], pixel[isGrey ? 0 : 1], pixel[0],
                                                     depth == 4 ? pixel[3] : std::uint8_t{255}});
        }
    }
    image.pixels.resize(length);
    for (int y = 0; !fromTop && y < height / 2; ++y)
        std::swap_ranges(&image.pixels[image.offsetOf({0, y})], &image.pixels[image.offsetOf({0, y + 1})],
                         &image.pixels[image.offsetOf({0, height - 1 - y})]);
    return image;
}

} // namespace footlight::importing
