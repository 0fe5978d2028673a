#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"
#include "engine/cues/tiles/terrain_solver.h"

namespace footlight {

void forEachCell(Rect cells, const auto& visit) {
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x)
            visit(Point{x, y});
    }
}

/// The numbers of `TileCell`s by column and row. It grows to hold whatever is put outside it, to the left and upward
/// too.
class TileGrid {
public:
    static constexpr int empty = TileCell::empty;

    TileGrid() = default;
    static TileGrid fromJson(const Json& rows);
    static TileGrid single(int frame);
    /// A block of a sheet's frames, where the sheet has this many columns.
    static TileGrid fromSheet(Rect cells, int columns);
    Json toJson() const;

    /// Its corner is (0, 0) until it grows to the left or upward.
    Rect bounds() const { return bounds_; }
    int at(Point cell) const;
    std::span<const int> row(int fromTop) const;
    std::span<const int> numbers() const { return cells_; }
    CellSpan cells() { return {bounds_, cells_}; }
    bool isBlank() const { return std::ranges::count(cells_, empty) == std::ssize(cells_); }
    /// Of this as a pattern that repeats without end.
    int repeatedAt(Point offset) const;
    /// Flipped or turned as a whole, and each of its tiles with it. Its corner is (0, 0).
    TileGrid oriented(Orientation orientation) const;
    /// A copy of some cells, with its corner at (0, 0).
    Result<TileGrid> part(Rect cells) const;

    Result<> growTo(Rect cells);
    /// Repeats a pattern over some cells, starting from their corner. Its empty cells let the old ones show, unless it
    /// has no others. If the grid cannot grow to hold them all, it paints those that it has and says why.
    Result<> paint(Rect cells, const TileGrid& pattern);

    friend bool operator==(const TileGrid&, const TileGrid&) = default;

private:
    Rect bounds_;
    std::vector<int> cells_;
};

/// Where a player's cells lie in the scene.
class TileSpace {
public:
    /// The player must have a sprite with frames.
    TileSpace(const SceneLayout& layout, std::size_t player);

    /// A point of the scene, measured in cells.
    Vec2 inCells(Vec2 point) const;
    Vec2 inScene(Vec2 inCells) const;
    Point cellAt(Vec2 point) const { return toPixel(inCells(point)); }
    Vec2 cornerOf(Point cell) const { return inScene({1.0 * cell.x, 1.0 * cell.y}); }
    /// How far a layer must move for its cells to stay where they are, once its corner is at this cell.
    Point shiftFor(Point corner) const;
    /// The cells that some part of the scene touches.
    Rect cellsIn(Rect pixels) const;

private:
    Vec2 position_;
    Vec2 origin_;
    Vec2 cellSize_;
    Vec2 scale_; ///< Negative where flipped.
    double angle_;
};

/// Moves the player if the grid has grown to the left or upward, so that its old cells stay where they are.
void setTiles(Edit& edit, const SceneLayout& layout, std::size_t player, const TileGrid& grid);

} // namespace footlight
