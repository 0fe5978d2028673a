#include "engine/draw/light_map.h"

#include "engine/draw/dither.h"
#include "engine/draw/dye.h"

#include <bit>

namespace footlight {
namespace {

/// The level at a light's middle. It is more than a full one, so that the middle is evenly lit.
constexpr double peak = 1.25 * Shine::fullLevel;
/// A light with steps has four.
constexpr int stepSize = 64;

/// For each row of the pattern, what is added to the brightness before it is cut to steps. Each is in both halves.
using Thresholds = std::array<std::array<std::uint32_t, 4 + vectorPadding>, 4>;

const Thresholds& thresholdsOf(LightEdge edge) {
    static const auto all = [] {
        std::array<Thresholds, 3> tables{};
        for (int y = 0; y < 4; ++y) {
            for (int x = 0; x < 4 + vectorPadding; ++x) {
                tables[static_cast<int>(LightEdge::Stepped)][y][x] = 0x10001 * (stepSize - 1);
                tables[static_cast<int>(LightEdge::Dithered)][y][x] = 0x10001 * (ditherRank({x, y}) / 4 * 4 + 3);
            }
        }
        return tables;
    }();
    return all[static_cast<int>(edge)];
}

/// The columns of a row that a rectangle hides from (0, 0). The rectangle does not hold that point.
class Shadow {
public:
    explicit Shadow(Rect blocker) : blocker_(blocker) {}

    /// Nothing is hidden if they are equal.
    std::pair<double, double> columnsAt(int row) const {
        const double distance = std::fabs(row + 0.5);
        const int nearest = row < 0 ? -blocker_.bottom() : blocker_.y;
        const int farthest = nearest + blocker_.height;
        if (farthest <= 0 || distance < nearest)
            return {};
        // A ray to this row is within the blocker's rows from one share of its length to another.
        const double most = nearest > 0 ? distance / nearest : farthestPixel;
        const double least = std::max(1.0, distance / farthest);
        return {blocker_.x * (blocker_.x < 0 ? most : least), blocker_.right() * (blocker_.right() > 0 ? most : least)};
    }

private:
    Rect blocker_;
};

} // namespace

void LightMap::begin(Size size, Color ambient, Point corner, const Kernels& kernels) {
    if (map_.size() != size)
        map_ = Frame(size);
    kernels_ = &kernels;
    ambient_ = ambient;
    corner_ = corner;
    const std::span pixels = map_.pixels();
    std::fill_n(pixels.begin(), size.width, ambient);
    for (int y = 1; y < size.height; ++y)
        std::copy_n(pixels.begin(), size.width, pixels.begin() + y * size.width);
}

void LightMap::add(const Light& light, std::span<const Rect> blockers) {
    const Rect area = light.bounds().intersected(Rect::at({}, map_.size()));
    if (area.empty())
        return;
    const double squared = 1.0 * light.radius * light.radius;
    const double steepness = peak / squared;
    falloff_.resize(area.width + vectorPadding);
    for (int x = 0; x < area.width; ++x) {
        const double across = area.x + x - light.middle.x + 0.5;
        falloff_[x] = 0x10001 * static_cast<int>(across * across * steepness);
    }
    castShadows(light, area, blockers);

    const Thresholds& thresholds = thresholdsOf(light.edge);
    beams_.clear();
    for (int y = 0; y < area.height; ++y) {
        const double down = area.y + y - light.middle.y + 0.5;
        const int half = static_cast<int>(std::sqrt(squared - down * down)) + 1;
        const int last = std::min(area.width, light.middle.x + half - area.x);
        for (int begin = std::max(0, light.middle.x - half - area.x), end = last; begin < last; begin = end) {
            if (!near_.empty()) {
                begin = find(y, begin, last, false);
                end = find(y, begin, last, true);
            }
            Beam& beam = beams_.emplace_back();
            beam.target = &map_.pixels()[(area.y + y) * map_.size().width + area.x] + begin;
            beam.falloff = &falloff_[begin];
            beam.thresholds = &thresholds[(area.y + y + corner_.y) & 3][(area.x + begin + corner_.x) & 3];
            beam.width = end - begin;
            beam.level = static_cast<std::uint16_t>(peak - down * down * steepness);
        }
    }
    // A light fills what the darkness has taken, so it fades over its whole radius however dark that is.
    const Color color{scaled(light.color.r, 255 - ambient_.r), scaled(light.color.g, 255 - ambient_.g),
                      scaled(light.color.b, 255 - ambient_.b)};
    const auto kept = static_cast<std::uint16_t>(light.edge == LightEdge::Smooth ? ~0 : ~(stepSize - 1));
    kernels_->shine({color, kept, beams_.data(), beams_.size()});
}

void LightMap::castShadows(const Light& light, Rect area, std::span<const Rect> blockers) {
    near_.clear();
    for (const Rect& whole : blockers) {
        const Rect blocker = whole.intersected(light.bounds()).moved(Point() - light.middle);
        if (blocker.empty() || (blocker.x < 0 && blocker.right() > 0 && blocker.y < 0 && blocker.bottom() > 0))
            continue;
        // A row of tiles is one blocker, unless the light is on the seam between two.
        const bool isLevelWithLight = blocker.y < 0 && blocker.bottom() > 0;
        if (!near_.empty() && near_.back().right() == blocker.x && near_.back().y == blocker.y &&
            near_.back().height == blocker.height && !(isLevelWithLight && blocker.x == 0))
            near_.back().width += blocker.width;
        else
            near_.push_back(blocker);
    }
    if (near_.empty())
        return;
    wordsPerRow_ = area.width / 64 + 1;
    shadows_.assign(static_cast<std::size_t>(wordsPerRow_) * area.height, 0);
    const Point middle = light.middle - area.corner();
    const auto columnOf = [&](double across) { return std::clamp(toPixel(across + middle.x + 0.5), 0, area.width); };
    for (const Rect& blocker : near_) {
        const Shadow shadow(blocker);
        const int top = blocker.y < 0 ? 0 : std::max(0, middle.y + blocker.y);
        const int bottom = blocker.bottom() > 0 ? area.height : std::min(area.height, middle.y + blocker.bottom());
        for (int y = top; y < bottom; ++y) {
            const auto [left, right] = shadow.columnsAt(y - middle.y);
            mark(y, columnOf(left), columnOf(right), true);
        }
    }
    // Walls would be black if each lay in the shadow of its neighbour.
    for (const Rect& blocker : near_) {
        const Rect part = blocker.moved(middle).intersected(Rect::at({}, area.size()));
        for (int y = part.y; y < part.bottom(); ++y)
            mark(y, part.x, part.right(), false);
    }
}

void LightMap::mark(int row, int begin, int end, bool shadowed) {
    for (; begin < end; begin = (begin | 63) + 1) {
        const std::uint64_t bits = ~std::uint64_t{0} >> (64 - std::min(end - begin, 64)) << (begin & 63);
        std::uint64_t& word = shadows_[row * wordsPerRow_ + begin / 64];
        word = shadowed ? word | bits : word & ~bits;
    }
}

int LightMap::find(int row, int begin, int end, bool shadowed) const {
    for (; begin < end; begin = (begin | 63) + 1) {
        const std::uint64_t word = shadows_[row * wordsPerRow_ + begin / 64];
        if (const std::uint64_t bits = (shadowed ? word : ~word) >> (begin & 63))
            return std::min(end, begin + std::countr_zero(bits));
    }
    return end;
}

void LightMap::apply(Compositor& compositor) const {
    const Size size = map_.size();
    kernels_->blend(
        {compositor.pixels().data(), map_.pixels().data(), size.width, size.width, size.width, size.height, true},
        {.blend = Blend::Multiply});
}

} // namespace footlight
