#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// A staged world after each player has called its functions that are marked `on_stage`, so that a list has its rows
/// and a slider its knob in place. If one of them is at fault, the world is as it was.
World arranged(World staged);

} // namespace footlight
