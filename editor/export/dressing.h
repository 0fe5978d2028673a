#pragma once

#include "engine/cues/game.h"

namespace footlight {

/// The game's own icon, or else Footlight's.
Bytes iconPng(const Game& game, int side);

/// Writes the game's icon and title into the room that the Windows player keeps for them.
Result<Bytes> dressWindowsProgram(Bytes player, const Game& game);

/// Fills the web player's page with the game's title, icon and package.
Result<Bytes> dressWebPage(ByteView player, const Game& game, ByteView package);

} // namespace footlight
