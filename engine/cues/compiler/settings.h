#pragma once

#include "engine/cues/compiler/casting.h"

namespace footlight {

/// An object's value for a key, or else the default that its schema gives.
Json valueOrDefault(const Json& object, const Schema& schema, std::string_view key);

// Each is zero for a missing value.
Point pointOf(const Json& value);
Size sizeOf(const Json& value);
Rect rectOf(const Json& value);

/// Reads what game.json says besides variables and its machine.
void readSettings(const CompileContext& context, Written settings, Game& game);

} // namespace footlight
