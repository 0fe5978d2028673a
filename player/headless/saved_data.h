#pragma once

#include "engine/cues/game.h"

namespace footlight {

/// The name under which a game's saved variables and chosen keys are kept; empty if it can have none. It is safe as a
/// file name, and differs for each `id`. A game without an `id` is known by `place`, which says where it is played
/// from.
/// A program that `hasOwnCode` may save slots, whatever its files say.
std::string savedDataName(const Game& game, std::string_view place, bool hasOwnCode = false);

/// Whether the game ever writes there. If not, nobody need be told that it could not.
bool storesAnything(const Game& game);

/// Nothing if the text is damaged.
std::optional<Json> parseSavedData(std::string_view text);

} // namespace footlight
