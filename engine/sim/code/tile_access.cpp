#include "engine/sim/code/tile_access.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/code/values.h"

namespace footlight {
namespace {

Size sizeOf(const Call& call) {
    const TileMap* tiles = tilesOf(call.world, call.player(0));
    return tiles ? tiles->size : Size();
}

int rowOf(const Call& call) {
    return static_cast<int>(positionIn(sizeOf(call).height, call.number(1)));
}

Point cellOf(const Call& call) {
    const int row = rowOf(call);
    return {static_cast<int>(positionIn(sizeOf(call).width, call.number(2))), row};
}

Value allRows(const Call& call) {
    call.runtime.spendBytes(static_cast<std::size_t>(sizeOf(call).area()));
    return getProperty(call.world, call.player(0), Property::Tiles);
}

/// The player must have tiles.
TileMap& tilesToChange(const Call& call) {
    return call.runtime.change<TileMap>(call.world.cast.needExtras(call.player(0)).tiles,
                                        static_cast<std::size_t>(sizeOf(call).area()));
}

/// The row must be no longer than the others.
void fillRow(const Call& call, int row, std::span<const Value> frames) {
    call.runtime.spendBytes(static_cast<std::size_t>(sizeOf(call).width));
    for (Point cell{0, row}; cell.x < std::ssize(frames); ++cell.x)
        setTile(call.runtime, call.player(0), cell, frames[cell.x].number());
}

} // namespace

Value readTiles(const Call& call) {
    if (!call.has(1))
        return allRows(call);
    const TileMap* tiles = tilesOf(call.world, call.player(0));
    if (call.has(2)) {
        const Point cell = cellOf(call);
        return {Type::Base::Number, static_cast<double>(TileCell::of(tiles->at(cell)).frame)};
    }
    const int row = rowOf(call);
    call.runtime.spendBytes(tiles->size.width);
    return tileRow(*tiles, row);
}

double countTiles(const Call& call) {
    if (!call.has(1))
        return sizeOf(call).height;
    rowOf(call);
    return sizeOf(call).width;
}

void writeTiles(const Call& call, const Value& value) {
    const Slot slot = call.player(0);
    if (!call.has(1)) {
        setProperty(call.world, slot, Property::Tiles, value);
        call.runtime.spendBytes(static_cast<std::size_t>(sizeOf(call).area()));
    } else if (call.has(2)) {
        setTile(call.runtime, slot, cellOf(call), value.number());
    } else if (const int row = rowOf(call); std::ssize(value.items()) == sizeOf(call).width) {
        fillRow(call, row, value.items());
    } else {
        // A row of another length may change the width of all.
        Value rows = allRows(call);
        itemsToChange(call.runtime, rows)[row] = value;
        setProperty(call.world, slot, Property::Tiles, rows);
    }
}

void addTileRow(const Call& call) {
    if (isGone(call.world, call.number(0)))
        return;
    const Value& row = call.object(1);
    const Size size = sizeOf(call);
    if (size.empty() || std::ssize(row.items()) > size.width) {
        // A longer row changes the width of all.
        Value rows = allRows(call);
        itemsToChange(call.runtime, rows).add(row);
        setProperty(call.world, call.player(0), Property::Tiles, rows);
        return;
    }
    limitTiles({size.width, size.height + 1});
    TileMap& tiles = tilesToChange(call);
    ++tiles.size.height;
    tiles.cells.insert(tiles.cells.end(), size.width, -1);
    fillRow(call, size.height, row.items());
}

void removeTileRow(const Call& call) {
    if (isGone(call.world, call.number(0)))
        return;
    const int row = rowOf(call);
    const Size size = sizeOf(call);
    call.runtime.spendBytes(static_cast<std::size_t>(size.height - row) * size.width);
    if (size.height == 1) {
        call.world.cast.needExtras(call.player(0)).tiles = {};
        return;
    }
    TileMap& tiles = tilesToChange(call);
    --tiles.size.height;
    const auto first = tiles.cells.begin() + static_cast<std::ptrdiff_t>(row) * size.width;
    tiles.cells.erase(first, first + size.width);
}

} // namespace footlight
