#include "editor/paint/pixels/smoothed.h"

namespace footlight::paint {

Smoothed::Smoothed(const Image& image, const Mask& shape) : size_(image.size) {
    constexpr int largestFactor = 8;
    constexpr long long mostPixels = 1 << 20; // It is made at each move of the pointer.
    pixels_.reserve(size_.area());
    for (int y = 0; y < size_.height; ++y)
        for (int x = 0; x < size_.width; ++x)
            pixels_.push_back(pixelWithin(image, shape, {x, y}));
    while (factor_ < largestFactor && 4 * size_.area() <= mostPixels)
        enlarge();
}

std::optional<Pixel> Smoothed::at(Point p) const {
    return Rect::at({}, size_).contains(p) ? pixels_[static_cast<std::size_t>(p.y) * size_.width + p.x] : std::nullopt;
}

/// Scale2x: a quarter of a pixel takes the colour of its two neighbours, where those form an edge.
void Smoothed::enlarge() {
    const Size larger{2 * size_.width, 2 * size_.height};
    const auto near = [&](int x, int y) {
        return at(Point{std::clamp(x, 0, size_.width - 1), std::clamp(y, 0, size_.height - 1)});
    };
    std::vector<std::optional<Pixel>> result(larger.area());
    for (int y = 0; y < size_.height; ++y)
        for (int x = 0; x < size_.width; ++x) {
            const std::array across{near(x - 1, y), near(x + 1, y)};
            const std::array down{near(x, y - 1), near(x, y + 1)};
            const bool isAtEdge = across[0] != across[1] && down[0] != down[1];
            for (int row = 0; row < 2; ++row)
                for (int column = 0; column < 2; ++column)
                    result[static_cast<std::size_t>(2 * y + row) * larger.width + 2 * x + column] =
                        isAtEdge && across[column] == down[row] ? down[row] : near(x, y);
        }
    pixels_ = std::move(result);
    size_ = larger;
    factor_ *= 2;
}

} // namespace footlight::paint
