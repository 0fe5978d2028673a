#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Compares each listener's contacts with those of the last tick, and queues its `hit` and `part` events.
void findContacts(Runtime& runtime, Stage& stage);

bool isTouching(Runtime& runtime, Slot slot, Symbol label);

} // namespace footlight
