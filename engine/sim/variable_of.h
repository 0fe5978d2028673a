#pragma once

#include "engine/cues/code.h"
#include "engine/sim/world.h"

namespace footlight {

/// What is declared about one of `World::variables`; null if there is none of this name. The owner must exist.
const Variable* variableOf(const World& world, Owner owner, std::string_view name);

} // namespace footlight
