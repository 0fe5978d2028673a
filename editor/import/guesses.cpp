#include "editor/import/guesses.h"

#include "engine/base/strings.h"
#include "engine/image/pixels.h"

namespace footlight::importing {
namespace {

constexpr int smallestCell = 8;
constexpr int widestRim = 4;

using Tally = std::map<std::uint32_t, long long>;

std::pair<std::uint32_t, long long> commonest(const Tally& tally) {
    return *std::ranges::max_element(tally, {}, &Tally::value_type::second);
}

/// What lies along one axis of an image.
struct Profile {
    explicit Profile(int length) : drawn(length), joined(length) {}

    struct Cuts {
        int margin;
        int step;
    };

    /// The most even parts that all hold something and part nothing, and leave nothing over.
    Cuts cuts() const {
        const int length = static_cast<int>(drawn.size());
        const auto holds = [&](int from, int to) {
            return std::count(drawn.begin() + from, drawn.begin() + to, 1) > 0;
        };
        for (int count = length / smallestCell; count > 1; --count) {
            const int step = length / count;
            const int margin = length % count / 2;
            const int end = margin + count * step;
            bool fits = length % count <= widestRim && !holds(0, margin) && !holds(end, length);
            for (int at = margin; fits && at < end; at += step)
                fits = !joined[at] && holds(at, at + step);
            if (fits)
                return {margin, step};
        }
        return {0, length};
    }

    Bytes drawn;  ///< The line has a solid pixel.
    Bytes joined; ///< One of them touches a solid pixel of the line before.
};

/// For each column or row: how much its pixels differ from the one before.
std::vector<double> seamsOf(const Image& image, bool ofColumns) {
    const int lines = ofColumns ? image.size.width : image.size.height;
    const int length = ofColumns ? image.size.height : image.size.width;
    std::vector<double> seams(lines);
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const Point before = ofColumns ? Point{std::max(x - 1, 0), y} : Point{x, std::max(y - 1, 0)};
            const Color a = image.colorAt({x, y});
            const Color b = image.colorAt(before);
            seams[ofColumns ? x : y] +=
                (std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a)) / 255.0 /
                length;
        }
    }
    return seams;
}

/// How many times as marked the usual line between cells is as the lines within them.
double prominence(std::span<const double> seams, int side) {
    constexpr double faintest = 0.01;
    std::vector<double> between;
    double within = 0;
    for (int line = 1; line < std::ssize(seams); ++line) {
        if (line % side == 0)
            between.push_back(seams[line]);
        else
            within += seams[line];
    }
    std::ranges::sort(between);
    return between[between.size() / 4] / (within / (seams.size() - between.size()) + faintest);
}

bool hasFewRepeats(const Image& image, int side) {
    const Sheet sheet{image.size, {side, side}};
    std::map<Bytes, int> counts;
    for (int frame = 0; frame < sheet.frameCount(); ++frame)
        ++counts[cropped(image, sheet.frameRect(frame)).pixels];
    // The commonest may be the filler of cells that are not used.
    const int filler = std::ranges::max(counts | std::views::values);
    return std::ssize(counts) >= 4 && 10 * std::ssize(counts) >= 7 * (sheet.frameCount() - filler);
}

} // namespace

ColorKey guessKey(std::span<const Image* const> pictures) {
    Tally indices;
    Tally colors;
    long long rim = 0;
    bool indexed = true;
    for (const Image* picture : pictures) {
        if (usesAlpha(*picture))
            return {};
        indexed &= picture->indexed();
        const auto [width, height] = picture->size;
        for (int y = 0; y < height; ++y) {
            const int step = y == 0 || y == height - 1 ? 1 : std::max(1, width - 1);
            for (int x = 0; x < width; x += step, ++rim) {
                ++indices[picture->pixels[picture->offsetOf({x, y})]];
                ++colors[picture->colorAt({x, y}).rgb()];
            }
        }
    }
    const auto [index, indexCount] = commonest(indices);
    const auto [color, colorCount] = commonest(colors);
    const bool byIndex = indexed && 10 * indexCount >= 9 * colorCount;
    const ColorKey key = byIndex ? ColorKey(static_cast<int>(index)) : Color::fromRgb(color);
    const auto isPlain = [](const Image* picture) {
        return std::equal(picture->pixels.begin() + picture->bytesPerPixel(), picture->pixels.end(),
                          picture->pixels.begin());
    };
    // A picture of one colour would vanish.
    return 2 * (byIndex ? indexCount : colorCount) > rim && !std::ranges::all_of(pictures, isPlain) ? key : ColorKey();
}

Grid guessGrid(const Image& image, ColorKey key) {
    const Image shown = keyed(image, key);
    Profile columns(image.size.width);
    Profile rows(image.size.height);
    const auto solid = [&](int x, int y) { return x >= 0 && y >= 0 && shown.colorAt({x, y}).a > 0; };
    for (int y = 0; shown.hasAlpha && y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (!solid(x, y))
                continue;
            columns.drawn[x] = rows.drawn[y] = 1;
            columns.joined[x] |= solid(x - 1, y);
            rows.joined[y] |= solid(x, y - 1);
        }
    }
    const Profile::Cuts across = columns.cuts();
    const Profile::Cuts down = rows.cuts();
    return {{across.step, down.step}, {across.margin, down.margin}};
}

std::optional<Size> guessTileSize(const Image& image, std::string_view name, Size screen) {
    const bool isNamed = foldCase(name).find("tile") != std::string::npos;
    if (!isNamed && (image.size == screen || usesAlpha(image)))
        return std::nullopt;
    const std::vector<double> columns = seamsOf(image, true);
    const std::vector<double> rows = seamsOf(image, false);
    const auto fits = [&](int side) {
        return image.size.width % side == 0 && image.size.height % side == 0 &&
               std::min(image.size.width, image.size.height) >= (isNamed ? 2 : 4) * side;
    };
    for (const int side : {8, 10, 12, 16, 18, 20, 24, 32, 48, 64, 128}) {
        if (fits(side) && std::min(prominence(columns, side), prominence(rows, side)) > (isNamed ? 1.3 : 2))
            return isNamed || hasFewRepeats(image, side) ? std::optional(Size{side, side}) : std::nullopt;
    }
    constexpr int usualSide = 16;
    return isNamed && fits(usualSide) ? std::optional(Size{usualSide, usualSide}) : std::nullopt;
}

bool looksLikeBackground(const Image& image, Size screen) {
    return 4 * image.size.width >= 3 * screen.width && 4 * image.size.height >= 3 * screen.height && !usesAlpha(image);
}

} // namespace footlight::importing
