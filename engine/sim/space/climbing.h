#pragma once

#include "engine/sim/space/body.h"

namespace footlight {

/// As `Body::slide` from side to side, but it goes up ramps and under overhangs, and keeps to the ground going down.
bool slideOverSlopes(Body& body, double distance, Slot pusher);

} // namespace footlight
