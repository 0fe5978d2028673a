#pragma once

#include "engine/base/geometry.h"

namespace footlight {

/// A pixel's place, from 0 to 63, in Bayer's pattern of eight by eight. A quarter of it is that of four by four.
constexpr int ditherRank(Point pixel) {
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit)
        rank = rank << 2 | ((pixel.x ^ pixel.y) >> bit & 1) << 1 | (pixel.y >> bit & 1);
    return rank;
}

} // namespace footlight
