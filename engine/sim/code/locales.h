#pragma once

#include "engine/cues/game.h"

namespace footlight {

/// How well a translation's name suits a locale such as "de_AT.UTF-8": 0 for another language, and more for closer.
int localeFit(std::string_view translation, std::string_view locale);

/// The index of the game's translation that suits a locale such as "de_AT" best, or -1.
int findLocale(const Game& game, std::string_view locale);

} // namespace footlight
