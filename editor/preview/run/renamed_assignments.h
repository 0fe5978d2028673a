#pragma once

#include "engine/cues/game.h"
#include "engine/project/take.h"

namespace footlight {

/// The same change in the next version of a game, in which something that it names may have been renamed.
Assignment followRenames(Assignment assignment, const Game& before, const Game& now);

} // namespace footlight
