#pragma once

#include "engine/audio/mixer.h"
#include "engine/sim/world.h"

namespace footlight {

/// Starts the effects of the tick just played, and sets the music and the volume to what the world has now.
void feedMixer(const World& world, Mixer& mixer);

} // namespace footlight
