#pragma once

#include "engine/sim/storage/stored_values.h"

namespace footlight {

/// Makes the game's change from `before` to `now` in a stored value that it can use. Items of a list that the game
/// never had stay in their places: it cannot use them, or another running copy has stored them.
Json mergeChange(StoredValues& values, Type type, const Json& before, const Json& now, const Json& stored);

} // namespace footlight
