#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"

namespace footlight {

/// Frames by column and row. It grows to hold whatever is put outside it, to the left and upward too.
class TileGrid {
public:
    static constexpr int empty = -1;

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
    /// A copy of some cells, with its corner at (0, 0).
    Result<TileGrid> part(Rect cells) const;

    /// Repeats a pattern over some cells, starting from their corner. If the grid cannot grow to hold them all, it
    /// paints those that it has and says why.
    Result<> paint(Rect cells, const TileGrid& pattern);
    /// The same for the cells that are joined to one and show the same frame. Emptiness ends at `limit`.
    Result<> fill(Point start, const TileGrid& pattern, Rect limit);

    friend bool operator==(const TileGrid&, const TileGrid&) = default;

private:
    std::size_t offsetOf(Point cell) const;
    int patternAt(Point offset) const;
    Result<> growTo(Rect cells);

    Rect bounds_;
    std::vector<int> cells_;
};

/// Where a player's cells lie in the scene.
class TileSpace {
public:
    /// The player must have a sprite with frames.
    TileSpace(const SceneLayout& layout, std::size_t player);

    Point cellAt(Vec2 point) const;
    Vec2 cornerOf(Point cell) const;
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
