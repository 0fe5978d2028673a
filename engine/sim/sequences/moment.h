#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// A staged world as one of the sequences of its director, or of a player, has it at a tick. If there is no such
/// sequence, it is as it was.
World momentOf(World staged, Owner owner, std::string_view sequence, int tick);

} // namespace footlight
