#pragma once

#include "engine/sim/state.h"

namespace footlight {

/// Past the limit, the oldest bursts give way. Does nothing without an emitter.
void addBurst(WorldState& world, Stage& stage, EmitterId emitter, Vec2 position);

/// Lets go of the particles that have died, and notes where the scene's emitters stand. It comes last in a tick.
void noteEmitters(WorldState& world, Stage& stage);

/// For the editor's stage, where a player that is moved takes all of its particles along.
void restartEmitters(WorldState& world, Stage& stage);

} // namespace footlight
