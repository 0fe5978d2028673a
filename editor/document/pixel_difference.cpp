#include "editor/document/pixel_difference.h"

#include <cstring>

namespace footlight {
namespace {

template <typename Pixel>
Pixel pixelAt(const std::uint8_t* pixels, std::size_t index) {
    Pixel pixel = 0;
    std::memcpy(&pixel, pixels + index * sizeof(Pixel), sizeof(Pixel));
    return pixel;
}

} // namespace

template <typename Pixel>
void PixelDifference::addRow(const Image& a, const Image& b, int y) {
    const std::uint8_t* rowA = &a.pixels[a.offsetOf({0, y})];
    const std::uint8_t* rowB = &b.pixels[b.offsetOf({0, y})];
    const int width = a.size.width;
    if (std::memcmp(rowA, rowB, width * sizeof(Pixel)) == 0)
        return;
    constexpr int block = 64;
    int left = width;
    int right = 0;
    for (int start = 0; start < width; start += block) {
        const int end = std::min(start + block, width);
        if (std::memcmp(rowA + start * sizeof(Pixel), rowB + start * sizeof(Pixel), (end - start) * sizeof(Pixel)) == 0)
            continue;
        for (int x = start; x < end;) {
            const std::uint32_t bits = pixelAt<Pixel>(rowA, x) ^ pixelAt<Pixel>(rowB, x);
            const int from = x++;
            if (bits == 0)
                continue;
            while (x < end && std::uint32_t(pixelAt<Pixel>(rowA, x) ^ pixelAt<Pixel>(rowB, x)) == bits)
                ++x;
            const Run run{static_cast<std::uint32_t>(y * width + from), static_cast<std::uint32_t>(x - from), bits};
            if (!runs_.empty() && runs_.back().bits == bits && runs_.back().first + runs_.back().count == run.first)
                runs_.back().count += run.count;
            else
                runs_.push_back(run);
            left = std::min(left, from);
            right = x;
        }
    }
    bounds_ = bounds_.united(Rect::between(left, y, right, y + 1));
}

template <typename Pixel>
void PixelDifference::flipBits(Image& image) const {
    std::uint8_t* pixels = image.pixels.data();
    for (const Run& run : runs_) {
        for (std::size_t index = run.first; index < run.first + run.count; ++index) {
            const auto pixel = static_cast<Pixel>(pixelAt<Pixel>(pixels, index) ^ run.bits);
            std::memcpy(pixels + index * sizeof(Pixel), &pixel, sizeof(Pixel));
        }
    }
}

std::optional<PixelDifference> PixelDifference::between(const Image& a, const Image& b) {
    // Even for a tiny image it is worth this much to know where the change lies.
    const std::size_t mostBytes = std::max<std::size_t>(a.pixels.size(), 4096);
    PixelDifference difference;
    for (int y = 0; y < a.size.height; ++y) {
        if (a.indexed())
            difference.addRow<std::uint8_t>(a, b, y);
        else
            difference.addRow<std::uint32_t>(a, b, y);
        if (difference.runs_.size() * sizeof(Run) > mostBytes)
            return {};
    }
    difference.runs_.shrink_to_fit();
    return difference;
}

void PixelDifference::applyTo(Image& image) const {
    if (image.indexed())
        flipBits<std::uint8_t>(image);
    else
        flipBits<std::uint32_t>(image);
}

} // namespace footlight
