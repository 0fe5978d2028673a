#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// Names a variable or a property as it stands in this world. Fails, with the cause, if it cannot take the value.
Result<Assignment> assignmentTo(const World& world, Owner owner, std::string_view member, Json value);

} // namespace footlight
