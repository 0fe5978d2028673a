#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// The players with `hit` or `part` cues, in turn order, without most of those that are nowhere near the
/// `watchedAreas`, and had no contact before. They last until the runtime's `slots` are next used.
std::span<const Slot> listenersNearTargets(Runtime& runtime, const Stage& stage);

} // namespace footlight
