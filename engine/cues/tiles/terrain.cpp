#include "engine/cues/tiles/terrain.h"

namespace footlight {
namespace {

constexpr std::string_view blankText = ".../.../...";

std::size_t offsetInText(Point ninth) {
    return static_cast<std::size_t>(ninth.y) * 4 + ninth.x;
}

} // namespace

TerrainPattern TerrainPattern::applied(Orientation orientation) const {
    TerrainPattern result;
    for (int i = 0; i < 9; ++i)
        result[orientation.applied(ninthAt(i), size)] = ninths[i];
    return result;
}

std::optional<TerrainPattern> TerrainPattern::parse(std::string_view text, TerrainNumber terrain) {
    if (text.size() != blankText.size())
        return std::nullopt;
    TerrainPattern pattern;
    for (int i = 0; i < 9; ++i)
        pattern.ninths[i] = text[offsetInText(ninthAt(i))] == '#' ? terrain : noTerrain;
    return pattern.text(terrain) == text ? std::optional(pattern) : std::nullopt;
}

std::string TerrainPattern::text(TerrainNumber terrain) const {
    std::string result(blankText);
    for (int i = 0; i < 9; ++i) {
        if (ninths[i] == terrain)
            result[offsetInText(ninthAt(i))] = '#';
    }
    return result;
}

std::vector<TerrainPattern> patternsOf(Joins joins, TerrainNumber terrain) {
    std::vector<TerrainPattern> patterns;
    for (int bits = 1; bits < 1 << 9; ++bits) {
        TerrainPattern pattern;
        for (int i = 0; i < 9; ++i)
            pattern.ninths[i] = (bits >> i & 1) != 0 ? terrain : noTerrain;
        bool isNeeded = joins == Joins::Corners || pattern[TerrainPattern::middle] == terrain;
        for (int i = 0; i < 9; ++i) {
            const Point at = TerrainPattern::ninthAt(i);
            // A corner is filled only between two filled edges.
            const bool isHeld =
                joins != Joins::Both || (pattern[{at.x, 1}] == terrain && pattern[{1, at.y}] == terrain);
            isNeeded &= pattern[at] == noTerrain || (TerrainPattern::counts(at, joins) && isHeld);
        }
        if (isNeeded)
            patterns.push_back(pattern);
    }
    return patterns;
}

} // namespace footlight
