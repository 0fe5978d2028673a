#include "engine/text/crisp_size.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace footlight {
namespace {

constexpr int pixel = 64;
constexpr int smallestSize = 4 * pixel;
constexpr int largestSize = 48 * pixel;

/// The edges of some glyphs, in the font's own units.
struct Edges {
    std::map<long long, int> distances; ///< How many lie this far from the first of their glyph.
    int square = 0;
    int slanted = 0;

    void add(const FT_Outline& outline) {
        for (int contour = 0, first = 0; contour < outline.n_contours; first = outline.contours[contour++] + 1) {
            for (int i = first; i <= outline.contours[contour]; ++i) {
                const FT_Vector from = outline.points[i];
                const FT_Vector to = outline.points[i == outline.contours[contour] ? first : i + 1];
                if (FT_CURVE_TAG(outline.tags[i]) != FT_CURVE_TAG_ON || (from.x != to.x && from.y != to.y)) {
                    ++slanted;
                    continue;
                }
                ++square;
                ++distances[std::llabs(from.x == to.x ? from.x - outline.points[0].x : from.y - outline.points[0].y)];
            }
        }
    }

    /// How far they lie from whole pixels in all; nothing if more than a few are plainly off.
    std::optional<long long> missAt(int size, int unitsPerEm) const {
        constexpr int tolerance = pixel / 10;
        long long sum = 0;
        int off = 0;
        for (const auto& [distance, count] : distances) {
            const long long miss = std::llabs((distance * size / unitsPerEm + pixel / 2) % pixel - pixel / 2);
            off += miss > tolerance ? count : 0;
            sum += miss * count;
            if (off * 25 > square)
                return {};
        }
        return sum;
    }
};

} // namespace

std::optional<int> crispSizeOf(FT_FaceRec& face, std::span<const unsigned> sample, int preferred) {
    Edges edges;
    for (const unsigned index : sample) {
        if (FT_Load_Glyph(&face, index, FT_LOAD_NO_SCALE) == 0 && face.glyph->format == FT_GLYPH_FORMAT_OUTLINE)
            edges.add(face.glyph->outline);
    }
    if (edges.distances.size() < 3 || edges.slanted * 10 > edges.square || face.units_per_EM == 0)
        return {};
    // Some fonts were drawn on a grid that does not divide their em, so the size need not be whole.
    std::optional<int> best;
    long long bestMiss = 0;
    for (int size = smallestSize; size <= largestSize; ++size) {
        const std::optional<long long> miss = edges.missAt(size, face.units_per_EM);
        if (!miss)
            continue;
        const bool isSameGrid = best && size - *best < pixel;
        if (!best || (isSameGrid ? *miss < bestMiss : std::abs(size - preferred) < std::abs(*best - preferred))) {
            best = size;
            bestMiss = *miss;
        }
    }
    const int whole = (best.value_or(0) + pixel / 2) / pixel * pixel;
    return best && edges.missAt(whole, face.units_per_EM) ? whole : best;
}

} // namespace footlight
