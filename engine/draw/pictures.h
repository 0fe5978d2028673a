#pragma once

#include "engine/draw/compositor.h"
#include "engine/sim/state.h"

namespace footlight {

/// Draws any player, with all of its looks. `corner` is the scene's pixel at the top left of the screen.
void drawPicture(const WorldState& world, Slot slot, Point corner, double opacity, Compositor& compositor);

} // namespace footlight
