#pragma once

#include "engine/sim/cast/appearance.h"
#include "engine/sim/space/obstacle.h"

/// What the cells of a tile layer collide by.
namespace footlight {

/// Empty unless the player is a layer whose sprite describes its tiles.
const TileSet& tileSetOf(const WorldState& world, Slot slot);

/// A box and a wedge, in scene coordinates. Either may be empty.
struct TileParts {
    std::array<Obstacle, 2> parts{};
    Solidity solidity = Solidity::None;

    /// The cell must not be empty.
    TileParts(const WorldState& world, Slot layer, Point cell);
};

/// Calls `visit` with each part of a layer that may touch the area, and with how solid that part is.
void forEachTilePart(const WorldState& world, Slot layer, const Box& area, auto&& visit) {
    const TileMap& tiles = *tilesOf(world, layer);
    const Rect cells = cellsUnder(world, layer, area);
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (tiles.at({x, y}) < 0)
                continue;
            const TileParts tile(world, layer, {x, y});
            for (const Obstacle& part : tile.parts) {
                if (!part.box.empty())
                    visit(part, tile.solidity);
            }
        }
    }
}

} // namespace footlight
