#pragma once

#include "engine/sim/state.h"

namespace footlight {

/// Whether `hit` and `touching` take its box as round.
bool isRound(const WorldState& world, Slot slot);

/// A box, or the circle within it. A round box that is longer than it is wide has round ends and straight sides.
struct Outline {
    Box box;
    bool round = false;
};

/// Outlines that only touch do not overlap.
bool overlap(const Outline& a, const Outline& b);
/// Whether the first overlaps the second anywhere on a straight move.
bool overlapOnTheWay(const Outline& moving, Vec2 move, const Outline& still);

} // namespace footlight
