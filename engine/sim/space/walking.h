#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Whether a player that stood there would be clear of walls and solid players.
bool fitsAt(Runtime& runtime, Slot slot, Vec2 position);

/// The way for `walk_to`, last point first.
std::vector<Vec2> planWalk(Runtime& runtime, Slot slot, Vec2 to);
/// Walks on along the route, and says whether it has ended.
bool walk(Runtime& runtime, Slot slot, std::vector<Vec2>& route, double speed);

} // namespace footlight
