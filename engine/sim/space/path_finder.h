#pragma once

#include "engine/sim/space/free_space.h"

namespace footlight {

/// The corners of the shortest way for a point round some boxes, last corner first. It ends at `to`, or at the nearest
/// point that can be reached. The way may run along a box's edge.
std::vector<Vec2> findPath(Vec2 from, Vec2 to, std::span<const Box> obstacles, const WorkMeter& spend);

/// Whether a point that moves in a straight line is ever strictly inside a box.
bool passesThrough(Vec2 from, Vec2 to, const Box& box);

} // namespace footlight
