#include "editor/document/tiles/terrain_layouts.h"

#include "engine/image/sheet_colors.h"

namespace footlight {
namespace {

constexpr int gap = -1;
constexpr int middleIndex = 4;

/// A tile's number has a bit for each part that joins, clockwise. For edges and both, the first is the top; for
/// corners, the top right.
struct KnownLayout {
    Phrase name;
    Joins joins;
    int columns; ///< 0 if the tiles only follow each other.
    std::vector<int> numbers;
};

const std::vector<KnownLayout>& knownLayouts() {
    // clang-format off
    static const std::vector<KnownLayout> layouts{
        {"16 tiles that join by corners"_msg, Joins::Corners, 4, {4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8}},
        {"16 tiles that join by edges, strips at the left"_msg, Joins::Edges, 4, {4, 6, 14, 12, 5, 7, 15, 13, 1, 3, 11, 9, 0, 2, 10, 8}},
        {"16 tiles that join by edges, strips at the right"_msg, Joins::Edges, 4, {6, 14, 12, 4, 7, 15, 13, 5, 3, 11, 9, 1, 2, 10, 8, 0}},
        {"47 tiles, 12 by 4"_msg, Joins::Both, 12, {
            16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112,
            17, 21, 85, 81, 29, 127, 253, 113, 31, 119, gap, 245,
            1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241,
            0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193}},
        {"47 tiles, 7 by 7"_msg, Joins::Both, 7, {
            0, 4, 92, 124, 116, 80, gap,
            16, 20, 87, 223, 241, 21, 64,
            29, 117, 85, 71, 221, 125, 112,
            31, 253, 113, 28, 127, 247, 209,
            23, 199, 213, 95, 255, 245, 81,
            5, 84, 93, 119, 215, 193, 17,
            gap, 1, 7, 197, 69, 68, 65}},
        {"47 tiles in a run, the inside first"_msg, Joins::Both, 0, {
            255, 127, 253, 125, 247, 119, 245, 117, 223, 95, 221, 93, 215, 87, 213, 85, 31, 29, 23, 21, 124, 116, 92, 84,
            241, 209, 113, 81, 199, 71, 197, 69, 17, 68, 28, 20, 112, 80, 193, 65, 7, 5, 16, 4, 1, 64, 0}},
        {"47 tiles in a run, the inside last"_msg, Joins::Both, 0, {
            0, 1, 4, 5, 7, 16, 17, 20, 21, 23, 28, 29, 31, 64, 65, 68, 69, 71, 80, 81, 84, 85, 87, 92,
            93, 95, 112, 113, 116, 117, 119, 124, 125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255}}};
    // clang-format on
    return layouts;
}

TerrainPattern patternOfNumber(int number, Joins joins) {
    constexpr std::array<Point, 8> clockwise{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
    TerrainPattern pattern;
    pattern[TerrainPattern::middle] = joins == Joins::Corners ? noTerrain : 1;
    for (const Point ninth : clockwise) {
        if (TerrainPattern::counts(ninth, joins)) {
            pattern[ninth] = static_cast<TerrainNumber>(number & 1);
            number >>= 1;
        }
    }
    return pattern;
}

/// The mean of some colours, each multiplied by its alpha.
struct Shade {
    std::array<double, 4> channels{};

    void add(const Shade& other, double share) {
        for (std::size_t i = 0; i < channels.size(); ++i)
            channels[i] += other.channels[i] * share;
    }
    double squaredDistanceTo(const Shade& other) const {
        double sum = 0;
        for (std::size_t i = 0; i < channels.size(); ++i)
            sum += (channels[i] - other.channels[i]) * (channels[i] - other.channels[i]);
        return sum;
    }
};

Shade meanOf(const std::vector<Shade>& shades) {
    Shade mean;
    for (const Shade& shade : shades)
        mean.add(shade, 1.0 / static_cast<double>(shades.size()));
    return mean;
}

double spreadOf(const std::vector<Shade>& shades) {
    const Shade mean = meanOf(shades);
    double sum = 0;
    for (const Shade& shade : shades)
        sum += shade.squaredDistanceTo(mean);
    return sum;
}

/// A frame's shade at its very corners, along the middle of its edges, and in its middle.
struct Sample {
    int frame = 0;
    std::array<Shade, 9> ninths{};
    bool isClear = true;
};

Sample sampleOf(const Image& image, const Sheet& sheet, int frame) {
    const ColorKey key = resolveKey(image, sheet.transparent);
    const Palette palette = image.indexed() ? keyedPalette(image, key) : Palette();
    const Rect rect = sheet.frameRect(frame);
    const auto reach = [](int part, int side) {
        return part == 1   ? std::pair(side * 3 / 8, side - side * 3 / 8)
               : part == 0 ? std::pair(0, 1)
                           : std::pair(side - 1, side);
    };
    Sample sample{frame};
    for (int i = 0; i < 9; ++i) {
        const auto [left, right] = reach(i % 3, rect.width);
        const auto [top, bottom] = reach(i / 3, rect.height);
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                const Point at = rect.corner() + Point{x, y};
                const Color color = image.indexed() ? palette[image.pixels[image.offsetOf(at)]] : image.colorAt(at);
                const Color* clear = std::get_if<Color>(&key);
                const double alpha = clear && clear->rgb() == color.rgb() ? 0 : color.a / 255.0;
                sample.isClear &= alpha == 0;
                sample.ninths[i].add({{1.0 * color.r, 1.0 * color.g, 1.0 * color.b, 255}},
                                     alpha / ((right - left) * (bottom - top)));
            }
        }
    }
    return sample;
}

bool isRim(int ninth, Joins joins) {
    return ninth != middleIndex && TerrainPattern::counts(TerrainPattern::ninthAt(ninth), joins);
}

/// The share of the differences between the tiles' rims that a layout explains.
double fitOf(const TerrainLayout& layout, std::span<const Sample> samples) {
    double sum = 0;
    int count = 0;
    for (int ninth = 0; ninth < 9; ++ninth) {
        if (!isRim(ninth, layout.joins))
            continue;
        std::array<std::vector<Shade>, 2> sides;
        std::vector<Shade> all;
        for (const auto& [frame, pattern] : layout.tiles) {
            all.push_back(std::ranges::find(samples, frame, &Sample::frame)->ninths[ninth]);
            sides[pattern.ninths[ninth]].push_back(all.back());
        }
        const double spread = spreadOf(all);
        sum += spread < 1 ? 0 : 1 - (spreadOf(sides[0]) + spreadOf(sides[1])) / spread;
        ++count;
    }
    return sum / count;
}

/// Sorts the tiles' rims into those that look like `inside` and those that do not, and marks the former.
void markJoined(std::span<const Sample> samples, int ninth, Shade inside, std::span<TerrainLayout::Entry> tiles) {
    Shade outside = std::ranges::max_element(samples, {}, [&](const Sample& sample) {
                        return sample.ninths[ninth].squaredDistanceTo(inside);
                    })->ninths[ninth];
    for (int round = 0; round < 3; ++round) {
        std::array<std::vector<Shade>, 2> sides;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const Shade& shade = samples[i].ninths[ninth];
            tiles[i].pattern.ninths[ninth] = shade.squaredDistanceTo(inside) < shade.squaredDistanceTo(outside) ? 1 : 0;
            sides[tiles[i].pattern.ninths[ninth]].push_back(shade);
        }
        outside = meanOf(sides[0]);
        inside = meanOf(sides[1]);
    }
}

std::optional<TerrainLayout> layoutInPixels(std::vector<Sample> samples, Joins joins) {
    std::erase_if(samples, [](const Sample& sample) { return sample.isClear; });
    const std::vector<TerrainPattern> needed = patternsOf(joins, 1);
    if (samples.size() < needed.size() || samples.size() > 2 * needed.size())
        return std::nullopt;
    TerrainLayout layout{joins == Joins::Corners ? "16 tiles that join by corners, as their pixels show"_msg
                         : joins == Joins::Edges ? "16 tiles that join by edges, as their pixels show"_msg
                                                 : "47 tiles, as their pixels show"_msg,
                         joins};
    std::vector<Shade> middles;
    for (const Sample& sample : samples) {
        middles.push_back(sample.ninths[middleIndex]);
        layout.tiles.push_back({sample.frame, patternOfNumber(0, joins)});
    }
    // By corners, two grounds have equal shares. The terrain is the more opaque, or else the one that comes later.
    const auto later = [&](const Shade& shade) {
        return std::pair(std::round(shade.channels[3]), shade.squaredDistanceTo(samples.front().ninths[0]));
    };
    for (int ninth = 0; ninth < 9; ++ninth) {
        const auto atNinth = [&](const Sample& sample) { return later(sample.ninths[ninth]); };
        if (isRim(ninth, joins))
            markJoined(samples, ninth,
                       joins == Joins::Corners ? std::ranges::max_element(samples, {}, atNinth)->ninths[ninth]
                                               : meanOf(middles),
                       layout.tiles);
    }
    std::erase_if(layout.tiles, [&](const TerrainLayout::Entry& tile) {
        // A spare frame of one colour is not the tile that stands alone.
        const std::array<Shade, 9>& ninths = std::ranges::find(samples, tile.frame, &Sample::frame)->ninths;
        const bool isSpare = tile.pattern != needed.back() && spreadOf({ninths.begin(), ninths.end()}) < 1;
        return !tile.pattern.isBlank() && (isSpare || std::ranges::count(needed, tile.pattern) == 0);
    });
    for (const TerrainPattern& pattern : needed) {
        if (std::ranges::count(layout.tiles, pattern, &TerrainLayout::Entry::pattern) == 0)
            return std::nullopt;
    }
    return layout;
}

std::optional<TerrainLayout> laidOver(const KnownLayout& known, std::span<const Sample> samples, int columns) {
    // A run may begin with an empty frame, and need not fill its last row.
    if (known.columns == 0 && samples.front().isClear)
        samples = samples.subspan(1);
    const auto spare = std::ssize(samples) - std::ssize(known.numbers);
    if (known.columns == 0 ? spare < 0 || spare >= columns : spare != 0 || columns != known.columns)
        return std::nullopt;
    TerrainLayout layout{known.name, known.joins};
    for (std::size_t i = 0; i < known.numbers.size(); ++i) {
        const TerrainPattern pattern = patternOfNumber(known.numbers[i], known.joins);
        if (known.numbers[i] != gap && !(pattern.isBlank() && samples[i].isClear))
            layout.tiles.push_back({samples[i].frame, pattern});
    }
    return layout;
}

} // namespace

std::vector<TerrainLayout> layoutsFor(const Image& image, const Sheet& sheet, Rect block) {
    if (block.size().area() < 15 || block.size().area() > 96)
        return {};
    std::vector<Sample> samples;
    for (int y = block.y; y < block.bottom(); ++y) {
        for (int x = block.x; x < block.right(); ++x)
            samples.push_back(sampleOf(image, sheet, y * sheet.columns() + x));
    }
    std::vector<TerrainLayout> layouts;
    const auto add = [&](std::optional<TerrainLayout> layout, double handicap) {
        if (layout) {
            layout->fit = fitOf(*layout, samples) * handicap;
            layouts.push_back(std::move(*layout));
        }
    };
    for (const KnownLayout& known : knownLayouts())
        add(laidOver(known, samples, block.width), 1);
    // A known layout wins if it is nearly as good, since it cannot have misread a tile.
    for (const Joins joins : {Joins::Both, Joins::Edges, Joins::Corners})
        add(layoutInPixels(samples, joins), 0.9);
    std::ranges::stable_sort(layouts, std::greater(), &TerrainLayout::fit);
    return layouts;
}

std::optional<TerrainLayout> proposeLayout(const Image& image, const Sheet& sheet) {
    if (sheet.frameCount() == 0)
        return std::nullopt;
    std::vector<TerrainLayout> layouts =
        layoutsFor(image, sheet, {0, 0, sheet.columns(), sheet.frameCount() / sheet.columns()});
    return layouts.empty() || !layouts.front().isLikely() ? std::nullopt : std::optional(std::move(layouts.front()));
}

std::optional<Size> terrainFrameSize(const Image& image, ColorKey key) {
    constexpr int smallest = 6;
    constexpr int largest = 128;
    std::optional<Size> best;
    double bestFit = 0;
    for (int side = smallest; side <= largest; ++side) {
        if (image.size.width % side != 0 || image.size.height % side != 0)
            continue;
        const std::optional<TerrainLayout> layout = proposeLayout(image, {image.size, {side, side}, {}, key});
        if (layout && layout->fit > bestFit) {
            bestFit = layout->fit;
            best = {side, side};
        }
    }
    return best;
}

std::array<TerrainPattern, 5> fivePatterns(TerrainNumber terrain) {
    const auto parse = [terrain](std::string_view text) { return *TerrainPattern::parse(text, terrain); };
    return {parse(".../.#./..."), parse(".#./.#./.#."), parse(".../###/..."), parse(".#./###/.#."),
            parse("###/###/###")};
}

std::array<int, 5> inOrderOfFive(const Image& image, const Sheet& sheet, std::array<int, 5> frames) {
    const std::array patterns = fivePatterns(1);
    // What each frame scores in each place: a rim should differ from the middle just where the terrain ends.
    std::array<std::array<double, 5>, 5> scores{};
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Sample sample = sampleOf(image, sheet, frames[i]);
        for (std::size_t place = 0; place < patterns.size(); ++place) {
            for (int ninth = 0; ninth < 9; ++ninth) {
                const double distance = std::sqrt(sample.ninths[ninth].squaredDistanceTo(sample.ninths[middleIndex]));
                scores[i][place] += patterns[place].ninths[ninth] == noTerrain ? distance : -distance;
            }
        }
    }
    std::array<std::size_t, 5> order{0, 1, 2, 3, 4};
    const auto total = [&] {
        double sum = 0;
        for (std::size_t place = 0; place < order.size(); ++place)
            sum += scores[order[place]][place];
        return sum;
    };
    std::array<int, 5> best = frames;
    constexpr double clearLead = 200;
    for (double most = total() + clearLead; std::ranges::next_permutation(order).found;) {
        if (total() > most) {
            most = total();
            std::ranges::transform(order, best.begin(), [&](std::size_t index) { return frames[index]; });
        }
    }
    return best;
}

} // namespace footlight
