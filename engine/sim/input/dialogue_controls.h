#pragma once

#include "engine/sim/state.h"

/// What keys and the pointer do to a dialogue that waits for an answer.
namespace footlight {

/// Enter, Space or the gamepad's A.
bool isConfirmKey(Key key);
/// Whether not even the game's own machine hears a key. A P in a name must not pause the game, nor the Escape
/// that closes the backlog.
bool keepsToItself(const Dialogue& dialogue, Key key);

/// Says whether the dialogue had a use for the key.
bool pressOnDialogue(WorldState& world, Dialogue& dialogue, Key key);
/// The world's pointer must be up to date.
void pointAtDialogue(WorldState& world, Dialogue& dialogue, bool clicks);

} // namespace footlight
