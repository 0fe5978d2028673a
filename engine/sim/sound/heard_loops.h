#pragma once

#include "engine/audio/mixer.h"
#include "engine/sim/world.h"

namespace footlight {

/// The music and the states' loops that should be heard now, so that a host can start anywhere in a run.
std::vector<Mixer::Loop> heardLoops(const World& world);
/// Those of the running scenes. Some are null.
std::span<const SharedSound> soundsInUse(const World& world);

} // namespace footlight
