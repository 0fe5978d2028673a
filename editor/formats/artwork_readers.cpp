#include "editor/formats/apng_file.h"
#include "editor/formats/artwork.h"
#include "editor/formats/open_raster.h"
#include "editor/formats/webp_file.h"
#include "editor/layers/sheets.h"
#include "engine/image/pixels.h"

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
constexpr std::array<Reader, 10> readers{{{isApng, readApng},
                                          {isWebp, readWebp},
                                          {isOpenRaster, readOpenRaster},
                                          {png::isPng, readNative},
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
    return fail("this is not a PCX, DCX, PNG, GIF, BMP, JPEG, WebP, OpenRaster or Aseprite picture"_msg);
}

Result<Bytes> encodePicture(const Image& image, std::string_view extension) {
    if (extension == ".png" || extension == ".pcx")
        return encodeImage(image, extension == ".png" ? ImageFormat::Png : ImageFormat::Pcx);
    if (extension == ".gif")
        return encodeGif(image);
    if (extension == ".bmp")
        return encodeBmp(image);
    return fail(
        "a picture can be written without loss only as .png, .pcx, .gif, .bmp, .webp, .apng, .ora or .aseprite"_msg);
}

bool holdsArtwork(std::string_view extension) {
    return extension == ".webp" || extension == ".apng" || extension == ".ora" || extension == ".ase" ||
           extension == ".aseprite";
}

Result<Bytes> encodeArtwork(const Artwork& artwork, std::string_view extension) {
    return joinInRow(artwork.frames).and_then([&](const Image& row) -> Result<Bytes> {
        // In a row they have come to one size and one palette.
        const Sheet sheet{row.size, {row.size.width / static_cast<int>(artwork.frames.size()), row.size.height}};
        Artwork even{.milliseconds = artwork.milliseconds};
        even.milliseconds.resize(artwork.frames.size(), layers::FrameFacts().milliseconds);
        if (extension == ".webp" || extension == ".apng") {
            for (int frame = 0; frame < sheet.frameCount(); ++frame)
                even.frames.push_back(cropped(row, sheet.frameRect(frame)));
            const bool loop = artwork.clips.empty() || artwork.clips[0].loop;
            return extension == ".webp" ? encodeWebp(even, loop) : encodeApng(even, loop);
        }
        layers::Stack stack = artwork.layers ? *artwork.layers : layers::asOneLayer(row, sheet, true);
        for (int frame = 0; frame < stack.frameCount(); ++frame)
            stack.frames[frame].milliseconds = even.milliseconds[frame];
        if (extension != ".ora")
            return layers::checkLimits(stack).map([&] { return aseprite::write(stack); });
        return encodeOpenRaster(std::move(stack), sheet);
    });
}

} // namespace footlight::importing
