#pragma once

#include "engine/cues/game.h"

namespace footlight {

/// The index of the game's translation that suits a locale such as "de_AT" best, or -1.
int findLocale(const Game& game, std::string_view locale);

} // namespace footlight
