#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Compares each listener's contacts with those of the last tick, and queues its `hit` and `part` events.
void findContacts(Runtime& runtime, Stage& stage);

bool isTouching(Runtime& runtime, Slot slot, Symbol label);
/// The box of a zone, wall, player or tile that answers to the label and holds a point.
std::optional<Box> findAt(Runtime& runtime, const Stage& stage, Symbol label, Vec2 point);

} // namespace footlight
