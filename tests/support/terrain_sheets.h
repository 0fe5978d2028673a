#pragma once

#include "engine/base/maths.h"
#include "engine/cues/tiles/terrain.h"
#include "engine/image/image.h"

namespace footlight::test {

inline constexpr int terrainTileSide = 16;

/// A sheet as an artist might paint it: speckled ground with a darker rim, on index 0 or on other speckled ground.
inline Image terrainSheet(const std::vector<TerrainPattern>& patterns, Joins joins, int columns, bool opaque = false) {
    constexpr int side = terrainTileSide;
    const int rows = (static_cast<int>(patterns.size()) + columns - 1) / columns;
    Image image{{columns * side, rows * side},
                {{255, 0, 255}, {70, 160, 60}, {95, 180, 75}, {40, 70, 30}, {60, 90, 200}, {80, 110, 215}}};
    image.pixels.resize(static_cast<std::size_t>(image.size.area()));
    const int rim = joins == Joins::Corners ? side / 2 : 3;
    const auto third = [rim](int at) { return at < rim ? 0 : at >= side - rim ? 2 : 1; };
    for (int frame = 0; const TerrainPattern& pattern : patterns) {
        const auto isInside = [&](int x, int y) {
            return pattern[{third(std::clamp(x, 0, side - 1)), third(std::clamp(y, 0, side - 1))}] != noTerrain;
        };
        for (int i = 0; i < side * side; ++i) {
            const int x = i % side;
            const int y = i / side;
            const bool isRim = !isInside(x - 1, y) || !isInside(x + 1, y) || !isInside(x, y - 1) || !isInside(x, y + 1);
            const int speck = Random(i).below(4) == 0 ? 1 : 0;
            const int index = !isInside(x, y) ? (opaque ? 4 + speck : 0) : isRim ? 3 : 1 + speck;
            image.pixels[image.offsetOf({frame % columns * side + x, frame / columns * side + y})] =
                static_cast<std::uint8_t>(index);
        }
        ++frame;
    }
    return image;
}

} // namespace footlight::test
