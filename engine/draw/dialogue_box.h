#pragma once

#include "engine/draw/compositor.h"

namespace footlight {

struct WorldState;

/// The one that is on the screen, if any.
void drawDialogue(const WorldState& world, Compositor& compositor);

} // namespace footlight
