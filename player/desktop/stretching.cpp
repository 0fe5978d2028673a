#include "player/desktop/stretching.h"

#include <algorithm>
#include <vector>

namespace footlight {
namespace {

/// What a pixel of the target covers, along one axis.
struct Cover {
    int first;
    std::uint32_t shareOfNext; ///< In 256ths.
};

Cover coverOf(int target, int from, int to) {
    const long long start = 1LL * target * from;
    const long long beyond = start + from - (start / to + 1) * to;
    return {static_cast<int>(start / to), static_cast<std::uint32_t>(std::max(0LL, beyond) * 256 / from)};
}

/// Two channels at a time.
std::uint32_t mixed(std::uint32_t a, std::uint32_t b, std::uint32_t shareOfB) {
    constexpr std::uint32_t mask = 0x00ff00ff;
    const auto pair = [&](int shift) {
        return (a >> shift & mask) * (256 - shareOfB) + (b >> shift & mask) * shareOfB;
    };
    return (pair(0) >> 8 & mask) | (pair(8) & ~mask);
}

} // namespace

void stretchEvenly(const std::uint32_t* source, Size from, std::uint32_t* target, Size to, std::size_t stride) {
    std::vector<Cover> columns(to.width);
    for (int x = 0; x < to.width; ++x)
        columns[x] = coverOf(x, from.width, to.width);
    const auto widen = [&](int y, std::vector<std::uint32_t>& row) {
        const std::uint32_t* pixels = source + std::min(y, from.height - 1) * from.width;
        row.resize(to.width);
        std::ranges::transform(columns, row.begin(), [&](Cover cover) {
            const std::uint32_t* pixel = pixels + cover.first;
            return cover.shareOfNext == 0 ? *pixel : mixed(pixel[0], pixel[1], cover.shareOfNext);
        });
    };
    std::vector<std::uint32_t> upper;
    std::vector<std::uint32_t> lower;
    widen(0, lower);
    for (int y = 0, upperY = -1; y < to.height; ++y, target += stride) {
        const Cover cover = coverOf(y, from.height, to.height);
        if (cover.first > upperY) {
            upper.swap(lower);
            widen(++upperY + 1, lower);
        }
        if (cover.shareOfNext == 0)
            std::ranges::copy(upper, target);
        else
            std::ranges::transform(upper, lower, target,
                                   [&](auto a, auto b) { return mixed(a, b, cover.shareOfNext); });
    }
}

} // namespace footlight
