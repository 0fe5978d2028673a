#pragma once

#include "engine/cues/game.h"
#include "engine/cues/value.h"

namespace footlight {

/// The file that an asset value names; null for none.
const Item* itemOf(const Game& game, const Value& asset);

/// Reads a stored value, in which an asset is its name. Nothing if it is not of the type.
std::optional<Value> valueFromJson(const Game& game, const Json& json, Type type);

} // namespace footlight
