#include "engine/base/byte_writer.h"
#include "engine/image/pcx.h"
#include "engine/image/pixels.h"

namespace footlight::pcx {
namespace {

void appendRuns(ByteView plane, Bytes& file) {
    for (std::size_t x = 0; x < plane.size();) {
        const std::uint8_t value = plane[x];
        std::size_t length = 1;
        while (length < longestRun && x + length < plane.size() && plane[x + length] == value)
            ++length;
        if (length > 1 || value >= runMark)
            file.push_back(runMark | length);
        file.push_back(value);
        x += length;
    }
}

} // namespace

Result<Bytes> encode(const Image& image) {
    const bool translucent = usesAlpha(image);
    if (image.indexed() && translucent)
        return fail("a PCX palette cannot hold transparency; use PNG"_msg);
    const int planes = image.indexed() ? 1 : image.hasAlpha || translucent ? 4 : 3;
    const auto [width, height] = image.size;
    Bytes plane(width + width % 2);

    constexpr int version = 5;
    constexpr int dotsPerInch = 72;
    Bytes file;
    ByteWriter out(file);
    out.u8(signature).u8(version).u8(1).u8(8).u16(0).u16(0).u16(width - 1).u16(height - 1);
    out.u16(dotsPerInch).u16(dotsPerInch).zeros(49).u8(planes).u16(plane.size()).u16(1);
    file.resize(headerBytes);

    const int step = image.bytesPerPixel();
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* row = &image.pixels[image.offsetOf({0, y})];
        for (int channel = 0; channel < planes; ++channel) {
            for (int x = 0; x < width; ++x)
                plane[x] = row[x * step + channel];
            appendRuns(plane, file);
        }
    }
    if (image.indexed()) {
        out.u8(paletteMark);
        for (const Color color : image.palette)
            out.u8(color.r).u8(color.g).u8(color.b);
        out.zeros(3 * (256 - image.palette.size()));
    }
    return file;
}

} // namespace footlight::pcx
