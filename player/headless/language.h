#pragma once

#include "engine/cues/game.h"

namespace footlight {

/// For `StartOptions::locale`: the first of the user's locales that the game speaks. Empty for its own language.
std::string chooseLocale(const Game& game, std::span<const std::string> preferred);

} // namespace footlight
