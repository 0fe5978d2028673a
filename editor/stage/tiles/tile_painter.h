#pragma once

#include "editor/stage/tiles/tile_grid.h"

namespace footlight {

/// What the tile tools paint with.
struct TileBrush {
    TileGrid pattern = TileGrid::single(0);
    TerrainNumber terrain = noTerrain; ///< In place of the pattern.
    bool random = false;               ///< Each cell takes one of the pattern's tiles, by their weights.
    bool erases = false;               ///< With a terrain, what is left of it joins up.
};

/// Lays a brush on a grid. It works in spots, which are cells except for a terrain that joins by corners.
class TilePainter {
public:
    /// The sprite must outlive it. `room` holds the cells that a fill or a terrain's rim may add to the grid.
    TilePainter(const SpriteInfo& sprite, TileBrush brush, Rect room, std::uint64_t seed = 0);

    /// For a point that is measured in cells.
    Point spotAt(Vec2 point) const;
    /// What a rectangle of spots covers, measured in cells.
    Box extentOf(Rect spots) const;
    /// The spots that one touch of the brush covers.
    Size footprint() const;
    /// Lets the grid grow to hold a cell, wherever that is.
    void makeRoomFor(Point cell) { room_ = room_.united(Rect::at(cell, {1, 1})); }

    // Each says why, if the grid could not grow enough.
    /// A large brush goes in whole steps from `anchor`, so that it does not smear.
    Result<> line(TileGrid& grid, Point from, Point to, Point anchor);
    Result<> rectangle(TileGrid& grid, Rect spots);
    /// The spots that are joined to one and hold the same.
    Result<> fill(TileGrid& grid, Point start);

    /// The tiles that a terrain needed last, and lacks.
    const std::vector<TerrainPattern>& missing() const { return missing_; }

private:
    /// The pattern's corner lies at `anchor`.
    Result<> paint(TileGrid& grid, std::span<const Point> spots, Point anchor);
    int randomTile(Point cell) const;
    /// Equal for spots that a fill takes to be the same.
    int contentAt(const TileGrid& grid, Point spot) const;

    TileBrush brush_;
    Rect room_;
    std::uint64_t seed_;
    std::optional<TerrainSolver> solver_;
    std::vector<int> choices_;
    std::vector<double> weightsUpTo_; ///< For each choice, its weight and those before it.
    std::vector<TerrainPattern> missing_;
};

} // namespace footlight
