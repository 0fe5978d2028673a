#pragma once

#include "engine/cues/game.h"

namespace footlight {

/// The first frame of the game's `icon`, in full colour, centred in a square. Nothing if the game has no icon.
std::optional<Image> iconOf(const Game& game, int side);

} // namespace footlight
