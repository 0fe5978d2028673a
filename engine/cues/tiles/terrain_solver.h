#pragma once

#include "engine/cues/tiles/tile_set.h"

#include <span>

namespace footlight {

/// A layer's numbers, row by row. They are borrowed.
struct CellSpan {
    Rect bounds{};
    std::span<int> numbers{};

    int& operator[](Point cell) const { return numbers[offsetIn(bounds, cell)]; }
};

/// From 0 up to 1, as if by chance, but always the same for one cell.
double chanceAt(Point cell, std::uint64_t seed = 0);

/// Chooses tiles so that terrains join. It keeps nothing but what it can read from the tiles, so it works on any layer.
///
/// A terrain is painted on spots. For one that joins by corners, spot (x, y) is the top left corner of that cell; for
/// the others it is the cell.
class TerrainSolver {
public:
    /// It works with all of the sprite's terrains that join in this way. The sprite must outlive it.
    TerrainSolver(const SpriteInfo& sprite, Joins joins);

    /// The spot nearest to a point that is measured in cells.
    Point spotAt(Vec2 point) const;
    /// The cells that must exist for all of a spot to show.
    Rect cellsOf(Point spot) const;
    TerrainNumber terrainAt(Rect bounds, std::span<const int> numbers, Point spot) const;

    /// Puts a terrain on some spots, or erases them with `noTerrain`, and mends the cells around. A cell that already
    /// shows what it should keeps its tile. Among equal tiles, it chooses by their weights and the cell's place alone.
    /// It gives the patterns for which it had to take the nearest tile, each once.
    std::vector<TerrainPattern> paint(CellSpan cells, std::span<const Point> spots, TerrainNumber terrain) const;
    /// Which of the patterns that a terrain needs, alone on a layer, no tile shows.
    std::vector<TerrainPattern> lacking(TerrainNumber terrain) const;
    /// The tile that best shows a terrain's inside, for a list.
    int sampleOf(TerrainNumber terrain) const;

private:
    struct Choice {
        TerrainPattern pattern;
        TileCell cell;
        double weight = 1;
    };
    struct Nearest {
        std::vector<const Choice*> choices{};
        bool exact = false;
    };
    class Painting;

    TerrainPattern patternOf(int number) const;
    /// Whether some tile of a terrain fades into another, or into none.
    bool fadesInto(TerrainNumber from, TerrainNumber to) const;
    /// What a terrain's tiles show where it ends: none, the terrain beneath it, or else itself.
    TerrainNumber beyond(TerrainNumber terrain) const { return beyond_[terrain]; }
    /// What a cell of a terrain shows on its border with another.
    TerrainNumber border(TerrainNumber own, TerrainNumber other) const;
    Nearest nearestTo(const TerrainPattern& wanted, TerrainNumber favoured) const;

    const TileSet& set_;
    Size frameSize_;
    Joins joins_;
    std::vector<Choice> choices_;
    std::vector<bool> fades_; ///< For each pair of terrains.
    std::vector<TerrainNumber> beyond_;
};

} // namespace footlight
