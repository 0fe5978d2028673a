#include "editor/stage/tiles/tile_grid.h"

#include "editor/document/json_layout.h"
#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_edits.h"
#include "engine/base/limits.h"
#include "engine/base/maths.h"

namespace footlight {
namespace {

Vec2 turned(Vec2 v, double degrees) {
    return {v.x * cosDegrees(degrees) - v.y * sinDegrees(degrees),
            v.x * sinDegrees(degrees) + v.y * cosDegrees(degrees)};
}

} // namespace

TileGrid TileGrid::fromJson(const Json& rows) {
    Size size{0, static_cast<int>(rows.items.size())};
    for (const Json& row : rows.items)
        size.width = std::max(size.width, static_cast<int>(row.items.size()));
    TileGrid grid;
    grid.bounds_ = size.empty() ? Rect() : Rect::at({}, size);
    grid.cells_.reserve(size.area());
    for (int y = 0; y < grid.bounds_.height; ++y)
        appendIntegers(grid.cells_, rows[y], size.width, empty);
    return grid;
}

TileGrid TileGrid::single(int frame) {
    return fromSheet({frame, 0, 1, 1}, 0);
}

TileGrid TileGrid::fromSheet(Rect cells, int columns) {
    TileGrid grid;
    grid.bounds_ = Rect::at({}, cells.size());
    forEachCell(cells, [&](Point cell) { grid.cells_.push_back(cell.y * columns + cell.x); });
    return grid;
}

Json TileGrid::toJson() const {
    Json rows = Json::list();
    for (int y = 0; y < bounds_.height; ++y)
        rows.items.push_back(Json::ofIntegers(row(y)));
    return rows;
}

int TileGrid::at(Point cell) const {
    return bounds_.contains(cell) ? cells_[offsetIn(bounds_, cell)] : empty;
}

std::span<const int> TileGrid::row(int fromTop) const {
    return std::span(cells_).subspan(offsetIn(bounds_, bounds_.corner() + Point{0, fromTop}), bounds_.width);
}

Result<TileGrid> TileGrid::part(Rect cells) const {
    TileGrid grid;
    if (const Result<> grown = grid.growTo(Rect::at({}, cells.size())); !grown)
        return fail(grown.error());
    forEachCell(grid.bounds_, [&](Point cell) { grid.cells()[cell] = at(cell + cells.corner()); });
    return grid;
}

TileGrid TileGrid::oriented(Orientation orientation) const {
    TileGrid grid = *this;
    grid.bounds_ = Rect::at({}, orientation.applied(bounds_.size()));
    forEachCell(bounds_, [&](Point cell) {
        const TileCell tile = TileCell::of(at(cell));
        grid.cells()[orientation.applied(cell - bounds_.corner(), bounds_.size())] =
            TileCell{tile.frame, tile.orientation.then(orientation)}.number();
    });
    return grid;
}

Result<> TileGrid::paint(Rect cells, const TileGrid& pattern) {
    const bool erases = pattern.isBlank();
    Result<> grown = erases ? Result<>() : growTo(cells);
    forEachCell(cells.intersected(bounds_), [&](Point cell) {
        if (const int number = pattern.repeatedAt(cell - cells.corner()); erases || number != empty)
            cells_[offsetIn(bounds_, cell)] = number;
    });
    return grown;
}

int TileGrid::repeatedAt(Point offset) const {
    const auto wrapped = [](int value, int count) { return (value % count + count) % count; };
    return at({wrapped(offset.x, bounds_.width), wrapped(offset.y, bounds_.height)});
}

Result<> TileGrid::growTo(Rect cells) {
    TileGrid grown;
    grown.bounds_ = bounds_.united(cells);
    if (grown.bounds_.size().area() > limits::tiles)
        return fail("that would take %1x%2 tiles, and the limit for one layer is %3"_msg(
            grown.bounds_.width, grown.bounds_.height, limits::tiles));
    if (grown.bounds_ == bounds_)
        return {};
    grown.cells_.assign(static_cast<std::size_t>(grown.bounds_.size().area()), empty);
    for (int y = 0; y < bounds_.height; ++y)
        std::ranges::copy(row(y), &grown.cells()[bounds_.corner() + Point{0, y}]);
    *this = std::move(grown);
    return {};
}

TileSpace::TileSpace(const SceneLayout& layout, std::size_t player)
    : position_(toVec2(toPixel(layout.position({ObjectKind::Player, player})))),
      angle_(layout.value(player, "angle").number) {
    const Sheet& sheet = *layout.sheet(player);
    origin_ = toVec2(sheet.origin);
    cellSize_ = toVec2(Point{sheet.frameSize.width, sheet.frameSize.height});
    const double scale = std::max(1e-3, layout.value(player, "scale").number);
    scale_ = {layout.value(player, "flip_x").booleanOr(false) ? -scale : scale,
              layout.value(player, "flip_y").booleanOr(false) ? -scale : scale};
}

Vec2 TileSpace::inCells(Vec2 point) const {
    const Vec2 local = turned(point - position_, -angle_);
    return {(local.x / scale_.x + origin_.x) / cellSize_.x, (local.y / scale_.y + origin_.y) / cellSize_.y};
}

Vec2 TileSpace::inScene(Vec2 inCells) const {
    const Vec2 local{(inCells.x * cellSize_.x - origin_.x) * scale_.x,
                     (inCells.y * cellSize_.y - origin_.y) * scale_.y};
    return position_ + turned(local, angle_);
}

Point TileSpace::shiftFor(Point corner) const {
    return snapped(cornerOf(corner) - cornerOf({}), 1);
}

Rect TileSpace::cellsIn(Rect pixels) const {
    const Box box = Box::of(pixels).grown(-0.5);
    Rect cells;
    for (const Vec2 corner :
         {Vec2{box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}})
        cells = cells.united(Rect::at(cellAt(corner), {1, 1}));
    return cells;
}

void setTiles(Edit& edit, const SceneLayout& layout, std::size_t player, const TileGrid& grid) {
    const Point by = TileSpace(layout, player).shiftFor(grid.bounds().corner());
    const SceneObject object{ObjectKind::Player, player};
    const JsonPath path = object.path() / PlayerView::tilesKey;
    const Json& written = layout.json(object)[PlayerView::tilesKey];
    const std::string_view text = layout.item().source->text().substr(written.span.begin, written.span.size());
    if (written && hasRowsOnLines(text) && std::ssize(written.items) == grid.bounds().height) {
        for (int y = 0; y < grid.bounds().height; ++y) {
            const IntegerRow* before = written[y].items.row();
            if (!before || !std::ranges::equal(before->numbers, grid.row(y)))
                edit.set(layout.file(), path / y, Json::ofIntegers(grid.row(y)));
        }
    } else {
        edit.set(layout.file(), path, grid.toJson());
    }
    moveObject(edit, layout, object, by);
}

} // namespace footlight
