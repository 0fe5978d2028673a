#pragma once

#include "engine/cues/game.h"

namespace footlight {

/// Writes the game's icon over the blank ones that the Windows player keeps room for.
Result<Bytes> dressWindowsProgram(Bytes player, const Game& game);

/// Fills the web player's page with the game's title, icon and package.
Result<Bytes> dressWebPage(ByteView player, const Game& game, ByteView package);

} // namespace footlight
