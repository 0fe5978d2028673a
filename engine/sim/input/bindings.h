#pragma once

#include "engine/sim/state.h"

/// Which keys work an input, now that the person playing may have chosen their own.
namespace footlight {

/// The game's keys for it, or those that were chosen in their place.
std::vector<Key> keysOfInput(const WorldState& world, std::size_t input);
/// Whether pressing a key works a button. `any` leaves out the pointer's left button, which has `click`.
bool works(const WorldState& world, Key pressed, Button button);
/// Whether the game's code or one of its inputs has this key, as against `any`.
bool usesKey(const WorldState& world, Key pressed);

/// Puts a key in the place of those that the input has on the same device.
void chooseKey(WorldState& world, std::size_t input, Key pressed);
/// The key to name in a prompt: the first on the device that was last used, or else on the other. None if it has none.
Key promptKeyOf(const WorldState& world, Button button);

} // namespace footlight
