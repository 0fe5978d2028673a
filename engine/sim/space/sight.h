#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Whether no wall or solid lies between the middles of their boxes. One-way floors hide nothing.
bool canSee(Runtime& runtime, Slot viewer, Slot target);

} // namespace footlight
