#pragma once

#include "engine/audio/mixer.h"
#include "engine/sim/world.h"

namespace footlight {

/// Whether a world is being played at its own tick rate. If not, music runs free and is not kept in time with it.
enum class Pace { Own, Other };

/// Decodes the effects of the tick just played, or else one more of the scene's, so that no tick waits for many.
void prepareEffects(const World& world);
/// Starts and stops the effects of the tick just played, and sets the loops and volumes to what the world has now.
void feedMixer(const World& world, Mixer& mixer, Pace pace = Pace::Own);

} // namespace footlight
