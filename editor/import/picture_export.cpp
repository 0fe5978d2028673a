#include "editor/import/picture_export.h"

#include "editor/formats/gif_writer.h"
#include "editor/formats/palette_file.h"
#include "editor/import/assembly.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

namespace footlight::importing {
namespace {

std::vector<Color> colorsOf(const Image& image, const Sheet& sheet, int frame) {
    const Image shown = keyed(cropped(image, sheet.frameRect(frame)), resolveKey(image, sheet.transparent));
    std::vector<Color> colors;
    colors.reserve(shown.size.area());
    for (int y = 0; y < shown.size.height; ++y) {
        for (int x = 0; x < shown.size.width; ++x)
            colors.push_back(shown.colorAt({x, y}));
    }
    return colors;
}

} // namespace

Result<Bytes> encodeSheet(const Image& image, ColorKey key, std::string_view extension) {
    if (extension != ".pcx")
        return encodePicture(keyed(image, resolveKey(image, key)), extension);
    // Only full-colour PCX has alpha.
    return encodePicture(usesAlpha(image) ? toFullColor(keyed(image, resolveKey(image, key))) : image, extension);
}

Result<Bytes> encodeAnimation(const Image& image, const Sheet& sheet, const Animation& animation, double tickRate,
                              std::string_view extension) {
    if (const Result<> allowed = checkFrameCount(sheet.frameSize, animation.frames.size()); !allowed)
        return fail(allowed.error());
    if (extension == ".gif") {
        GifWriter writer(sheet.frameSize, 1, GifWriter::Backdrop::Clear);
        for (std::size_t step = 0; step < animation.frames.size(); ++step)
            writer.add(colorsOf(image, sheet, animation.frames[step]), animation.ticks[step] / tickRate);
        return writer.finish();
    }
    std::vector<Image> frames;
    frames.reserve(animation.frames.size());
    for (const int frame : animation.frames)
        frames.push_back(cropped(image, sheet.frameRect(frame)));
    return joinInRow(frames).and_then([&](const Image& row) { return encodeSheet(row, sheet.transparent, extension); });
}

bool fitsAnimatedGif(const Image& image, const Sheet& sheet, const Animation& animation) {
    for (const int frame : std::set(animation.frames.begin(), animation.frames.end())) {
        std::set<std::uint32_t> solid;
        for (const Color color : colorsOf(image, sheet, frame)) {
            if (color.a == 255)
                solid.insert(color.rgb());
            if (solid.size() >= fullPalette || (color.a > 0 && color.a < 255))
                return false;
        }
    }
    return true;
}

} // namespace footlight::importing
