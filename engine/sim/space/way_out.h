#pragma once

#include "engine/sim/space/obstacles.h"

namespace footlight {

/// The least move that takes a box clear of the obstacles, within `bounds`. Of equals, the highest wins.
/// The box has become what it is from `before`, and must not have crossed an obstacle that `before` was clear of.
std::optional<Vec2> findWayOut(const Box& box, const Box& before, const Box& bounds,
                               std::span<const Obstacle> obstacles);

/// A large part of a box that is clear of the obstacles, if there is any.
std::optional<Box> clearPartOf(Box box, std::span<const Obstacle> obstacles);

} // namespace footlight
