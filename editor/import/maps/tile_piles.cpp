#include "editor/import/maps/tile_piles.h"

#include "engine/base/limits.h"
#include "engine/image/tile_cell.h"

namespace footlight::importing {
namespace {

constexpr long long mostCoveredCells = 16 * mostMapCells;

/// The cell of a grid that holds a pixel.
Point cellAt(Point pixel, Size grid) {
    return toPixel(Vec2{1.0 * pixel.x / grid.width, 1.0 * pixel.y / grid.height});
}

Rect cellsUnder(Rect pixels, Size grid) {
    const Point first = cellAt(pixels.corner(), grid);
    const Point last = cellAt({pixels.right() - 1, pixels.bottom() - 1}, grid);
    return Rect::between(first.x, first.y, last.x + 1, last.y + 1);
}

/// Tiles that are alike in these can share a patch: the sprite, how far they are off its own grid, and opacity.
using Likeness = std::tuple<int, int, int, double>;

struct Pile {
    Rect pixels{};
    std::vector<const LooseTile*> tiles{};
    std::set<std::pair<int, int>> taken{};
};

TilePatch patchOf(MapDraft& map, const Pile& pile) {
    const LooseTile& first = *pile.tiles[0];
    const Size frame = map.sprite(first.sprite).frameSize;
    const Rect cells = cellsUnder(Rect::at({}, pile.pixels.size()), frame);
    TilePatch patch = emptyPatch(map, first.sprite, pile.pixels.corner(), cells.size());
    patch.opacity = first.opacity;
    for (const LooseTile* tile : pile.tiles)
        patch.cells[offsetIn(cells, cellAt(tile->corner - patch.corner, frame))] = tile->cell;
    return patch;
}

} // namespace

TilePatch emptyPatch(MapDraft& map, int sprite, Point corner, Size size) {
    if (size.area() > limits::tiles)
        refuseMap("a layer has more than the limit of %1 tiles"_msg(limits::tiles));
    map.countCells(size.area());
    return {sprite, corner, size, std::vector<int>(size.area(), TileCell::empty)};
}

std::vector<TilePatch> pileUp(MapDraft& map, std::span<const LooseTile> tiles, Size grid) {
    const auto pixelsOf = [&](const LooseTile& tile) {
        return Rect::at(tile.corner, map.sprite(tile.sprite).frameSize);
    };
    Rect bounds;
    long long covered = 0;
    for (const LooseTile& tile : tiles) {
        const Rect under = cellsUnder(pixelsOf(tile), grid);
        bounds = bounds.united(under);
        covered += under.size().area();
    }
    if (bounds.size().area() > mostMapCells || covered > mostCoveredCells)
        refuseMap("the tiles of a layer are too large for its grid, or too far apart"_msg);

    std::vector<int> topPiles(bounds.size().area()); // For each cell of the grid.
    std::vector<Pile> piles;
    std::map<Likeness, std::vector<int>> pilesAlike;
    for (const LooseTile& tile : tiles) {
        const Rect pixels = pixelsOf(tile);
        const Rect under = cellsUnder(pixels, grid);
        const auto topsOfRow = [&](int y) {
            return std::span(topPiles).subspan(offsetIn(bounds, {under.x, y}), under.width);
        };
        int lowest = 0;
        for (int y = under.y; y < under.bottom(); ++y)
            lowest = std::max(lowest, std::ranges::max(topsOfRow(y)));
        const Point cell = cellAt(tile.corner, pixels.size());
        std::vector<int>& alike = pilesAlike[{tile.sprite, pixels.x - cell.x * pixels.width,
                                              pixels.y - cell.y * pixels.height, tile.opacity}];
        auto chosen = std::ranges::lower_bound(alike, lowest);
        if (chosen != alike.end() && piles[*chosen].taken.contains({cell.x, cell.y}))
            ++chosen;
        if (chosen == alike.end()) {
            chosen = alike.insert(chosen, static_cast<int>(piles.size()));
            piles.emplace_back();
        }
        Pile& pile = piles[*chosen];
        pile.pixels = pile.pixels.united(pixels);
        pile.tiles.push_back(&tile);
        pile.taken.emplace(cell.x, cell.y);
        for (int y = under.y; y < under.bottom(); ++y)
            std::ranges::fill(topsOfRow(y), *chosen);
    }
    std::vector<TilePatch> patches;
    patches.reserve(piles.size());
    for (const Pile& pile : piles)
        patches.push_back(patchOf(map, pile));
    return patches;
}

} // namespace footlight::importing
