#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// Adds the local time to a tick's input, if the world has another. The engine has no clock of its own.
void tellTime(const World& world, std::vector<InputEvent>& input);

} // namespace footlight
