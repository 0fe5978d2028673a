#pragma once

#include "engine/cues/game.h"
#include "engine/cues/value.h"

namespace footlight::theatre {

/// A JSON value as one of a type, which may be Any. `what` names the place where it goes, for the Error if it is not.
Value valueOf(const Game& game, const Json& json, Type type, std::string_view what);

} // namespace footlight::theatre
