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

} // namespace

Value readTiles(const Call& call) {
    if (!call.has(1))
        return allRows(call);
    const TileMap* tiles = tilesOf(call.world, call.player(0));
    if (call.has(2)) {
        const Point cell = cellOf(call);
        return {Type::Base::Number, static_cast<double>(tiles->at(cell))};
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
    } else if (Point cell{0, rowOf(call)}; std::ssize(value.items()) == sizeOf(call).width) {
        call.runtime.spendBytes(value.items().size());
        for (const Value& frame : value.items()) {
            setTile(call.runtime, slot, cell, frame.number());
            ++cell.x;
        }
    } else {
        // A row of another length may change the width of all.
        Value rows = allRows(call);
        itemsToChange(call.runtime, rows)[cell.y] = value;
        setProperty(call.world, slot, Property::Tiles, rows);
    }
}

} // namespace footlight
