#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

void rememberPositions(WorldState& world, const Stage& stage);

/// Applies gravity and velocity, and notes who stopped whom.
/// Says whether all positions and speeds are sure to be finite.
bool move(Runtime& runtime, Stage& stage);

} // namespace footlight
