#include "editor/stage/tiles/tile_painter.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "engine/base/limits.h"

namespace footlight {

TilePainter::TilePainter(const SpriteInfo& sprite, TileBrush brush, Rect room, std::uint64_t seed)
    : brush_(std::move(brush)), room_(room), seed_(seed) {
    const TileSet& set = TileSet::of(sprite);
    if (brush_.terrain != noTerrain && brush_.terrain <= set.terrains.size())
        solver_.emplace(sprite, set.terrain(brush_.terrain).joins);
    if (brush_.erases || solver_)
        brush_.pattern = TileGrid::single(TileGrid::empty);
    if (!brush_.random)
        return;
    double total = 0;
    for (const int number : brush_.pattern.numbers()) {
        if (number != TileGrid::empty) {
            choices_.push_back(number);
            weightsUpTo_.push_back(total += set[TileCell::of(number).frame].weight);
        }
    }
}

Point TilePainter::spotAt(Vec2 point) const {
    return solver_ ? solver_->spotAt(point) : toPixel(point);
}

Box TilePainter::extentOf(Rect spots) const {
    return Box::of(spots).moved((solver_ ? Box::of(solver_->cellsOf({})).centre() - Vec2{0.5, 0.5} : Vec2()));
}

Size TilePainter::footprint() const {
    return brush_.random ? Size{1, 1} : brush_.pattern.bounds().size();
}

Result<> TilePainter::line(TileGrid& grid, Point from, Point to, Point anchor) {
    const Size size = footprint();
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    std::vector<Point> spots;
    std::optional<Point> last;
    for (int step = 0; step <= steps; ++step) {
        const Point offset = snapped(toVec2(from - anchor) + toVec2(to - from) * (1.0 * step / steps), 1);
        const Point corner = anchor + Point{offset.x / size.width * size.width, offset.y / size.height * size.height};
        // A terrain does not join across a diagonal.
        if (solver_ && last && last->x != corner.x && last->y != corner.y)
            spots.push_back({corner.x, last->y});
        if (std::exchange(last, corner) != corner)
            forEachCell(Rect::at(corner, size), [&](Point spot) { spots.push_back(spot); });
    }
    return paint(grid, spots, anchor);
}

Result<> TilePainter::rectangle(TileGrid& grid, Rect spots) {
    const bool adds = !brush_.erases && (solver_ || !brush_.pattern.isBlank());
    if (Result<> grown = adds ? grid.growTo(spots.intersected(room_)) : Result<>(); !grown)
        return grown;
    const Rect cells = grid.bounds();
    std::vector<Point> all;
    forEachCell(spots.intersected({cells.x, cells.y, cells.width + 1, cells.height + 1}),
                [&](Point spot) { all.push_back(spot); });
    return paint(grid, all, spots.corner());
}

Result<> TilePainter::fill(TileGrid& grid, Point start) {
    const int target = contentAt(grid, start);
    const Rect cells = target == TileGrid::empty && room_.contains(start) ? grid.bounds().united(room_) : grid.bounds();
    if (cells.size().area() > limits::tiles)
        return grid.growTo(cells);
    const int rim = solver_ ? solver_->cellsOf({}).width - 1 : 0;
    const Rect area{cells.x, cells.y, cells.width + rim, cells.height + rim};
    std::vector<bool> reached(static_cast<std::size_t>(area.size().area()));
    std::vector<Point> spots;
    const auto reach = [&](Point spot) {
        if (area.contains(spot) && !reached[offsetIn(area, spot)] && contentAt(grid, spot) == target) {
            reached[offsetIn(area, spot)] = true;
            spots.push_back(spot);
        }
    };
    reach(start);
    for (std::size_t done = 0; done < spots.size();) {
        const Point spot = spots[done++];
        for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            reach(spot + step);
    }
    room_ = cells;
    return paint(grid, spots, start);
}

Result<> TilePainter::paint(TileGrid& grid, std::span<const Point> spots, Point anchor) {
    const bool erases = solver_ ? brush_.erases : brush_.pattern.isBlank();
    Rect needed;
    for (const Point spot : spots)
        needed = needed.united(solver_ ? solver_->cellsOf(spot).intersected(room_) : Rect::at(spot, {1, 1}));
    Result<> grown = erases ? Result<>() : grid.growTo(needed);
    if (solver_) {
        missing_ = solver_->paint(grid.cells(), spots, erases ? noTerrain : brush_.terrain);
        return grown;
    }
    for (const Point cell : spots) {
        const int number = choices_.empty() ? brush_.pattern.repeatedAt(cell - anchor) : randomTile(cell);
        if (grid.bounds().contains(cell) && (erases || number != TileGrid::empty))
            grid.cells()[cell] = number;
    }
    return grown;
}

int TilePainter::randomTile(Point cell) const {
    const double drawn = chanceAt(cell, seed_) * weightsUpTo_.back();
    const auto index = static_cast<std::size_t>(std::ranges::upper_bound(weightsUpTo_, drawn) - weightsUpTo_.begin());
    return choices_[std::min(index, choices_.size() - 1)];
}

int TilePainter::contentAt(const TileGrid& grid, Point spot) const {
    const TerrainNumber terrain = solver_ ? solver_->terrainAt(grid.bounds(), grid.numbers(), spot) : noTerrain;
    if (terrain != noTerrain)
        return TileGrid::empty - terrain;
    // A corner lies between four cells, so no one tile is on it.
    return solver_ && solver_->cellsOf(spot).width > 1 ? TileGrid::empty : TileCell::of(grid.at(spot)).frame;
}

} // namespace footlight
