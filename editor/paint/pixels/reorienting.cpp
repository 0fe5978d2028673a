#include "editor/paint/pixels/reorienting.h"

#include <algorithm>
#include <cstring>

namespace footlight::paint {
namespace {

/// Swaps pixels that are stored as a `Word` each.
template <typename Word>
struct Grid {
    std::uint8_t* corner;
    std::size_t stride;
    Size size;

    std::uint8_t* at(int x, int y) const { return corner + y * stride + x * sizeof(Word); }

    static void exchange(std::uint8_t* a, std::uint8_t* b) {
        Word first{};
        Word second{};
        std::memcpy(&first, a, sizeof first);
        std::memcpy(&second, b, sizeof second);
        std::memcpy(a, &second, sizeof second);
        std::memcpy(b, &first, sizeof first);
    }
};

// These take the grid by value, or each write of a byte would have its fields read again.
template <typename Word>
void flipAcross(Grid<Word> grid) {
    for (int y = 0; y < grid.size.height; ++y)
        for (int x = 0; x < grid.size.width / 2; ++x)
            grid.exchange(grid.at(x, y), grid.at(grid.size.width - 1 - x, y));
}

template <typename Word>
void flipDown(Grid<Word> grid) {
    for (int y = 0; y < grid.size.height / 2; ++y)
        std::swap_ranges(grid.at(0, y), grid.at(grid.size.width, y), grid.at(0, grid.size.height - 1 - y));
}

/// Of a square. It goes by blocks, whose columns stay in the processor's cache.
template <typename Word>
void transpose(Grid<Word> grid) {
    constexpr int block = 8;
    const int side = grid.size.width;
    for (int top = 0; top < side; top += block)
        for (int left = top; left < side; left += block)
            for (int y = top; y < std::min(top + block, side); ++y)
                for (int x = std::max(left, y + 1); x < std::min(left + block, side); ++x)
                    grid.exchange(grid.at(x, y), grid.at(y, x));
}

template <typename Word>
void reorientAs(Image& image, Rect area, const QTransform& transform) {
    const Grid<Word> grid{&image.pixels[image.offsetOf(area.corner())], image.size.width * sizeof(Word), area.size()};
    if (transform.m11() == 0)
        transpose(grid);
    if (transform.m11() + transform.m21() < 0)
        flipAcross(grid);
    if (transform.m12() + transform.m22() < 0)
        flipDown(grid);
}

} // namespace

bool onlyReorients(const QTransform& transform, Size frame) {
    const auto areUnits = [](double a, double b) { return std::abs(a) == 1 && std::abs(b) == 1; };
    const bool flips = transform.m12() == 0 && transform.m21() == 0 && areUnits(transform.m11(), transform.m22());
    const bool turns = transform.m11() == 0 && transform.m22() == 0 && areUnits(transform.m12(), transform.m21());
    const QRectF whole(0, 0, frame.width, frame.height);
    return (flips || turns) && transform.mapRect(whole) == whole;
}

void reorient(Image& image, Rect area, const QTransform& transform) {
    if (image.indexed())
        reorientAs<std::uint8_t>(image, area, transform);
    else
        reorientAs<std::uint32_t>(image, area, transform);
}

} // namespace footlight::paint
