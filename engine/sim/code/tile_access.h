#pragma once

#include "engine/sim/code/calls.h"

/// A player's `tiles`, as the list of lists that code sees, without making more of that list than is asked for.
/// Each is given the player, and then no index, a row, or a row and a column.
namespace footlight {

Value readTiles(const Call& call);
/// The length of all rows, or of one.
double countTiles(const Call& call);
void writeTiles(const Call& call, const Value& value);
/// Is given the new row in place of an index.
void addTileRow(const Call& call);
void removeTileRow(const Call& call);

} // namespace footlight
