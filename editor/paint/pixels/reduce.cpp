#include "editor/paint/pixels/reduce.h"

#include "editor/paint/pixels/pixel.h"
#include "engine/image/pixels.h"

#include <climits>

namespace footlight::paint {
namespace {

using Channels = std::array<int, 4>;

/// The eye is most sensitive to green.
constexpr Channels weights{3, 4, 2, 4};
constexpr std::size_t mostSamples = 100'000;
constexpr int refinements = 4;

Channels channelsOf(Color c) {
    return {c.r, c.g, c.b, c.a};
}

Color colorAtIndex(const Image& image, std::size_t index) {
    Color color;
    std::memcpy(static_cast<void*>(&color), &image.pixels[index * sizeof color], sizeof color);
    return color;
}

void sortDarkestFirst(Palette& colors) {
    std::ranges::sort(colors, {}, [](Color color) { return std::pair(brightness(color), channelsOf(color)); });
}

/// Remembers an answer for each of many colours, forgetting when two collide.
class ColorMemo {
public:
    explicit ColorMemo(int bits) : shift_(32 - bits), entries_(std::size_t{1} << bits) {}

    template <typename Find>
    int get(Color color, Find find) {
        Entry& entry = entries_[std::bit_cast<std::uint32_t>(color) * 2654435761U >> shift_];
        if (entry.answer < 0 || entry.color != color)
            entry = {color, find()};
        return entry.answer;
    }

private:
    struct Entry {
        Color color;
        int answer = -1;
    };

    int shift_;
    std::vector<Entry> entries_;
};

struct Cluster {
    double count = 0;
    std::array<double, 4> sums{};
    std::array<double, 4> squares{};

    void add(Color color) {
        ++count;
        for (std::size_t i = 0; const int value : channelsOf(color)) {
            sums[i] += value;
            squares[i++] += value * value;
        }
    }
    double error(std::size_t channel) const {
        return weights[channel] * (squares[channel] - sums[channel] * sums[channel] / count);
    }
    Color mean() const {
        const auto at = [&](int channel) { return static_cast<std::uint8_t>(std::lround(sums[channel] / count)); };
        return {at(0), at(1), at(2), at(3)};
    }
};

struct Group {
    std::span<Color> members;
    Cluster cluster{};
    std::size_t widest = 0;

    explicit Group(std::span<Color> colors) : members(colors) {
        for (const Color color : members)
            cluster.add(color);
        for (std::size_t channel = 1; channel < weights.size(); ++channel)
            widest = cluster.error(channel) > error() ? channel : widest;
    }
    double error() const { return cluster.error(widest); }
};

/// Splits the group that is least alike until there are enough, then moves each colour to the middle of those it
/// serves.
Palette choosePalette(const Image& image, std::size_t count) {
    Palette samples;
    const std::size_t area = image.size.area();
    // An odd stride seldom falls in step with the picture's own columns.
    for (std::size_t i = 0; i < area; i += area / mostSamples | 1)
        if (const Color color = colorAtIndex(image, i); color.a > 0)
            samples.push_back(color);
    if (samples.empty())
        return {Color{}};

    std::vector<Group> groups{Group(samples)};
    while (groups.size() < count) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
        if (worst.error() < 0.5)
            break;
        const double middle = worst.cluster.sums[worst.widest] / worst.cluster.count;
        const auto upper =
            std::ranges::partition(worst.members, [&](Color c) { return channelsOf(c)[worst.widest] <= middle; });
        worst = Group(worst.members.first(worst.members.size() - upper.size()));
        groups.emplace_back(upper);
    }

    Palette palette;
    for (const Group& group : groups)
        palette.push_back(group.cluster.mean());
    for (int round = 0; round < refinements; ++round) {
        std::vector<Cluster> served(palette.size());
        ColorMemo memo(14);
        for (const Color color : samples)
            served[memo.get(color, [&] { return nearestColor(palette, color); })].add(color);
        for (std::size_t i = 0; i < palette.size(); ++i)
            palette[i] = served[i].count > 0 ? served[i].mean() : palette[i];
    }
    sortDarkestFirst(palette);
    return palette;
}

/// Nudges each pixel before its nearest colour is found, so that areas keep their tone.
class Ditherer {
public:
    Ditherer(Dithering kind, int width, std::size_t colors)
        : kind_(kind), spread_(static_cast<int>(96 / std::cbrt(colors))), errors_(width + 2), nextErrors_(width + 2) {}

    Color nudged(Color color, Point p) const {
        const int ordered = kind_ == Dithering::Ordered ? (2 * ditherLevelAt(p) - 15) * spread_ / 32 : 0;
        const auto at = [&](int value, int channel) {
            return static_cast<std::uint8_t>(std::clamp(value + ordered + errors_[p.x + 1][channel] / 16, 0, 255));
        };
        return {at(color.r, 0), at(color.g, 1), at(color.b, 2), color.a};
    }

    /// With Floyd and Steinberg's shares.
    void spreadError(Color wanted, Color given, int x) {
        for (std::size_t channel = 0; kind_ == Dithering::Diffused && channel < 3; ++channel) {
            const int error = channelsOf(wanted)[channel] - channelsOf(given)[channel];
            errors_[x + 2][channel] += 7 * error;
            nextErrors_[x][channel] += 3 * error;
            nextErrors_[x + 1][channel] += 5 * error;
            nextErrors_[x + 2][channel] += error;
        }
    }

    void nextRow() {
        errors_.swap(nextErrors_);
        std::ranges::fill(nextErrors_, Channels{});
    }

private:
    Dithering kind_;
    int spread_;
    std::vector<Channels> errors_;
    std::vector<Channels> nextErrors_;
};

Image withPlainAlpha(Image image, const Reduction& how) {
    for (std::size_t i = 3; i < image.pixels.size() && !how.keepsTranslucent; i += sizeof(Color))
        image.pixels[i] = how.keepsClear && image.pixels[i] < 128 ? 0 : 255;
    return image;
}

} // namespace

int brightness(Color color) {
    return 299 * color.r + 587 * color.g + 114 * color.b;
}

int nearestColor(std::span<const Color> palette, Color color) {
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; const Color entry : palette) {
        const auto square = [](int difference) { return difference * difference; };
        const int distance = weights[0] * square(entry.r - color.r) + weights[1] * square(entry.g - color.g) +
                             weights[2] * square(entry.b - color.b) + weights[3] * square(entry.a - color.a);
        best = distance < least ? i : best;
        least = std::min(least, distance);
        ++i;
    }
    return best;
}

std::optional<Palette> colorsIn(const Image& image, std::size_t most) {
    Palette colors;
    ColorMemo seen(14);
    const std::size_t area = image.size.area();
    for (std::size_t i = 0; i < area && colors.size() <= most; ++i) {
        const Color color = colorAtIndex(image, i);
        seen.get(color, [&] {
            if (color.a > 0 && std::ranges::find(colors, color) == colors.end())
                colors.push_back(color);
            return 0;
        });
    }
    if (colors.size() > most)
        return {};
    sortDarkestFirst(colors);
    return colors;
}

std::optional<Image> reduceColors(const Image& image, const Reduction& how, const std::function<bool()>& cancelled) {
    const Image source = withPlainAlpha(image, how);
    const std::size_t first = how.keepsClear ? 1 : 0;
    const std::optional<Palette> exact = colorsIn(source, how.colors - first);
    Palette colors = exact ? *exact : choosePalette(source, how.colors - first);
    if (colors.empty())
        colors.emplace_back();

    Palette palette(first, Color{255, 0, 255});
    palette.insert(palette.end(), colors.begin(), colors.end());
    Image result = blankImage(source.size, palette);
    Ditherer ditherer(exact ? Dithering::None : how.dithering, source.size.width, colors.size());
    ColorMemo memo(18);
    for (int y = 0; y < source.size.height; ++y, ditherer.nextRow()) {
        if (cancelled && cancelled())
            return {};
        for (int x = 0; x < source.size.width; ++x) {
            const Color wanted = ditherer.nudged(source.colorAt({x, y}), {x, y});
            if (how.keepsClear && wanted.a == 0)
                continue;
            const int index = memo.get(wanted, [&] { return nearestColor(colors, wanted); });
            ditherer.spreadError(wanted, colors[index], x);
            setPixel(result, {x, y}, indexPixel(first + index));
        }
    }
    return result;
}

} // namespace footlight::paint
