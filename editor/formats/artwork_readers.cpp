#include "editor/formats/artwork.h"

#include "editor/formats/gif_file.h"
#include "editor/formats/layered_artwork.h"
#include "editor/formats/qt_images.h"
#include "editor/layers/aseprite/file.h"
#include "engine/image/pcx.h"
#include "engine/image/png_file.h"

namespace footlight::importing {
namespace {

Result<Artwork> readNative(ByteView file) {
    return decodeImage(file).map([&](Image image) {
        Artwork artwork{.native = png::isPng(file) ? ImageFormat::Png : ImageFormat::Pcx};
        artwork.frames.push_back(std::move(image));
        return artwork;
    });
}

Result<Artwork> readDcx(ByteView file) {
    return pcx::decodeDcx(file).map([](std::vector<Image> pages) { return Artwork{std::move(pages)}; });
}

struct Reader {
    bool (*recognises)(ByteView);
    Result<Artwork> (*read)(ByteView);
};

// PCX comes last: its signature is one byte, with which the size that starts an Aseprite file may also begin.
constexpr std::array<Reader, 7> readers{{{png::isPng, readNative},
                                         {isGif, readGif},
                                         {isJpeg, readJpeg},
                                         {pcx::isDcx, readDcx},
                                         {aseprite::isAseprite, readAseprite},
                                         {isBmp, readBmp},
                                         {pcx::isPcx, readNative}}};

const Reader* readerFor(ByteView file) {
    const auto* found = std::ranges::find_if(readers, [&](Reader reader) { return reader.recognises(file); });
    return found == readers.end() ? nullptr : found;
}

} // namespace

bool isArtwork(ByteView file) {
    return readerFor(file) != nullptr;
}

Result<Artwork> readArtwork(ByteView file) {
    if (const Reader* reader = readerFor(file))
        return reader->read(file);
    return fail("this is not a PCX, DCX, PNG, GIF, BMP, JPEG or Aseprite picture"_msg);
}

Result<Bytes> encodePicture(const Image& image, std::string_view extension) {
    if (extension == ".png" || extension == ".pcx")
        return encodeImage(image, extension == ".png" ? ImageFormat::Png : ImageFormat::Pcx);
    if (extension == ".gif")
        return encodeGif(image);
    if (extension == ".bmp")
        return encodeBmp(image);
    return fail("a picture can be written without loss only as .png, .pcx, .gif or .bmp"_msg);
}

} // namespace footlight::importing
