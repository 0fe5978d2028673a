#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// A digest of what can be seen and heard in this tick, and of the states entered. It goes by names and leaves
/// variables out, so that it can be compared between two versions of a game, within one run of the program.
std::uint32_t likenessOf(const World& world);

} // namespace footlight
