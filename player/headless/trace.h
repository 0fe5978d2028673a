#pragma once

#include "engine/draw/frame.h"
#include "engine/sim/world.h"

namespace footlight {

/// What `--trace` prints for the tick just played: one line of JSON, with its line break.
std::string traceLine(const World& world, const Frame& frame);

} // namespace footlight
