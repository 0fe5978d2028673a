#pragma once

#include "editor/import/maps/map_draft.h"

namespace footlight::importing {

/// What one tile layer of ours can hold: tiles of one sprite, side by side.
struct TilePatch {
    int sprite = 0;
    Point corner{}; ///< In pixels.
    Size size{};    ///< In cells.
    std::vector<int> cells{};
    double opacity = 1;
};

/// A tile at any pixel.
struct LooseTile {
    int sprite = 0;
    int cell = 0; ///< The number of a `TileCell`.
    Point corner{};
    double opacity = 1;
};

/// Sorts tiles that may lie on one another, or off the grid, into few patches that look the same. Both are from back
/// to front.
std::vector<TilePatch> pileUp(MapDraft& map, std::span<const LooseTile> tiles, Size grid);

/// Refuses one that is past the limits.
TilePatch emptyPatch(MapDraft& map, int sprite, Point corner, Size size);

} // namespace footlight::importing
