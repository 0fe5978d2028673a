#pragma once

#include "engine/draw/compositor.h"
#include "engine/sim/state.h"

namespace footlight {

/// Darkens what has been drawn, but for what the scene's players light. `fixedCorner` stands in for the camera.
void drawDarkness(const WorldState& world, const Stage& stage, std::optional<Point> fixedCorner,
                  Compositor& compositor);

} // namespace footlight
