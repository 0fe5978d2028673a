#include "editor/import/picture_export.h"

#include "editor/formats/apng_file.h"
#include "editor/formats/gif_writer.h"
#include "editor/formats/palette_file.h"
#include "editor/formats/webp_file.h"
#include "editor/import/assembly.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

#include <numeric>

namespace footlight::importing {
namespace {

/// One picture of an animation that is played.
struct Moment {
    int frame = 0;
    int tick = 0;
    int ticks = 0;
};

Image shownAt(const Image& image, const Sheet& sheet, Moment moment) {
    Image shown = keyed(cropped(image, sheet.frameRect(moment.frame)), resolveKey(image, sheet.transparent));
    cyclePalette(shown.palette, sheet.cycles, moment.tick);
    return shown;
}

std::vector<Color> colorsOf(const Image& shown) {
    std::vector<Color> colors;
    colors.reserve(shown.size.area());
    for (int y = 0; y < shown.size.height; ++y) {
        for (int x = 0; x < shown.size.width; ++x)
            colors.push_back(shown.colorAt({x, y}));
    }
    return colors;
}

/// It goes round until the colour cycles end with it, as far as that takes no more than about a minute.
std::vector<Moment> momentsOf(const Animation& animation, std::span<const Cycle> cycles, double tickRate) {
    const long long once = std::accumulate(animation.ticks.begin(), animation.ticks.end(), 0LL);
    const auto most = std::max(once, static_cast<long long>(60 * tickRate));
    // A picture that stands still has no length of its own.
    const bool isStill = animation.frames.size() == 1 && !cycles.empty();
    long long length = isStill ? 1 : once;
    for (const Cycle cycle : animation.loop ? cycles : std::span<const Cycle>()) {
        const long long period = (cycle.to - cycle.from + 1LL) * cycle.ticks;
        const long long common = std::lcm(length, std::min(period, most));
        length = common <= most ? common : (std::min(period, most) + length - 1) / length * length;
    }
    length = std::min<long long>(animation.loop ? length : once, INT_MAX);
    std::vector<Moment> moments;
    for (int tick = 0, step = 0; tick < length; step = (step + 1) % std::ssize(animation.frames)) {
        const long long end = isStill ? length : std::min<long long>(length, 1LL * tick + animation.ticks[step]);
        while (tick < end && moments.size() <= limits::listItems) {
            long long next = end;
            for (const Cycle cycle : cycles)
                next = std::min(next, (tick / cycle.ticks + 1LL) * cycle.ticks);
            moments.push_back({animation.frames[step], tick, static_cast<int>(next - tick)});
            tick = static_cast<int>(next);
        }
        tick = static_cast<int>(end);
    }
    return moments;
}

} // namespace

Result<Bytes> encodeSheet(const Image& image, ColorKey key, std::string_view extension) {
    if (extension == ".webp")
        return encodeWebp({{keyed(image, resolveKey(image, key))}}, false);
    if (extension != ".pcx")
        return encodePicture(keyed(image, resolveKey(image, key)), extension);
    // Only full-colour PCX has alpha.
    return encodePicture(usesAlpha(image) ? toFullColor(keyed(image, resolveKey(image, key))) : image, extension);
}

Result<Bytes> encodeAnimation(const Image& image, const Sheet& sheet, const Animation& animation, double tickRate,
                              std::string_view extension, int scale) {
    const bool plays = extension == ".gif" || extension == ".apng" || extension == ".webp";
    const std::vector<Moment> moments =
        momentsOf(animation, plays && image.indexed() ? sheet.cycles : std::vector<Cycle>(), tickRate);
    const Result<> allowed =
        checkedImageSize(1LL * scale * sheet.frameSize.width, 1LL * scale * sheet.frameSize.height).and_then([&](Size) {
            return checkFrameCount(extension == ".gif" ? Size{1, 1} : sheet.frameSize, moments.size());
        });
    if (!allowed)
        return fail(allowed.error());
    if (extension == ".gif") {
        GifWriter writer(sheet.frameSize, scale, GifWriter::Backdrop::Clear);
        for (const Moment moment : moments)
            writer.add(colorsOf(shownAt(image, sheet, moment)), moment.ticks / tickRate);
        return writer.finish();
    }
    if (plays) {
        Artwork played;
        for (const Moment moment : moments) {
            const Image shown = shownAt(image, sheet, moment);
            played.frames.push_back(sheet.cycles.empty() ? shown : toFullColor(shown));
            played.milliseconds.push_back(static_cast<int>(std::min(moment.ticks * 1000 / tickRate + 0.5, 65535.0)));
        }
        return extension == ".apng" ? encodeApng(played, animation.loop) : encodeWebp(played, animation.loop);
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
        for (const Color color : colorsOf(shownAt(image, sheet, {frame}))) {
            if (color.a == 255)
                solid.insert(color.rgb());
            if (solid.size() >= fullPalette || (color.a > 0 && color.a < 255))
                return false;
        }
    }
    return true;
}

} // namespace footlight::importing
