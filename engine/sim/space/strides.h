#pragma once

#include "engine/sim/runtime.h"

/// How far players have gone in this tick by velocity or by walking. An assignment is a jump, and passes nothing.
namespace footlight {

void forgetStrides(Runtime& runtime);
/// Notes that a player has come straight to where it is.
void noteStride(Runtime& runtime, Slot slot, Vec2 from);
/// Right from the end of motion until code runs.
Passage passageOf(const Runtime& runtime, Slot slot);

/// The share of a move after which a box first overlaps another; negative if it does from the start.
std::optional<double> meetingOf(const Box& box, Vec2 move, const Box& other);

} // namespace footlight
