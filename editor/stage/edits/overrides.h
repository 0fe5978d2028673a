#pragma once

#include "editor/stage/edits/player_values.h"

namespace footlight {

/// The keys of a player's own values that its role could hold: all but its name and place. None if it has no role.
std::vector<JsonPath> overridesOf(const PlayerOrRole& player);
/// Moves these values into its role, so that it stays as it is and the role's other players become like it.
void pushToRole(Edit& edit, const PlayerOrRole& player, std::span<const JsonPath> keys);

} // namespace footlight
