#pragma once

#include "engine/sim/effects/effects.h"

namespace footlight {

/// Adds one tick to a stream, and forgets the stands that no living particle came from.
void extend(ParticleStream& stream, const Stand& stand, int life);

} // namespace footlight
