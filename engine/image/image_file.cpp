#include "engine/image/image_file.h"

#include "engine/image/pcx.h"
#include "engine/image/pixels.h"
#include "engine/image/png_file.h"

namespace footlight {
namespace {

tl::unexpected<Diagnostic> unknownFormat(ByteView start) {
    if (start.empty())
        return fail("the file is empty"_msg);
    if (pcx::isDcx(start))
        return fail("this is a DCX file of several pages; import it to make a sprite of them"_msg);
    return fail("this is not a PCX or PNG image"_msg);
}

} // namespace

Result<ImageHeader> readImageHeader(ByteView start) {
    if (png::isPng(start))
        return png::readSize(start).map([](Size size) { return ImageHeader{ImageFormat::Png, size}; });
    if (pcx::isPcx(start))
        return pcx::readHeader(start).map([](const pcx::Header& h) { return ImageHeader{ImageFormat::Pcx, h.size}; });
    return unknownFormat(start);
}

Result<Image> decodeImage(ByteView file) {
    if (png::isPng(file))
        return png::decode(file);
    if (pcx::isPcx(file))
        return pcx::decode(file);
    if (pcx::isDcx(file))
        return pcx::decodeDcx(file).and_then(joinInRow);
    return unknownFormat(file);
}

Result<Bytes> encodeImage(const Image& image, ImageFormat format) {
    return checkedImageSize(image.size.width, image.size.height).and_then([&](Size) {
        return format == ImageFormat::Png ? png::encode(image) : pcx::encode(image);
    });
}

} // namespace footlight
