#pragma once

#include "engine/cues/game.h"

/// Saved variables as they are stored: one JSON object, which every version of a game and every running copy shares.
namespace footlight {

/// Every saved variable, for `StartOptions::saved`. One with nothing stored that the game can use has its first value.
Json readStored(const Game& game, const Json& stored);

/// `stored` with the changes from `before` to `now`, and with everything else that it holds. `now` is what
/// `World::saved` gives. `before` is the `now` of this run's last write, or else what `readStored` gave.
Json updateStored(const Game& game, const Json& stored, const Json& before, const Json& now);

/// Values that another version of the game can take over with `carrySaved`.
Json stampSaved(const Game& game, const Json& saved);
/// As `readStored`, without the first values.
Json carrySaved(const Game& game, const Json& stamped);

} // namespace footlight
