#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// The first phase of a tick.
void hearInput(Runtime& runtime, std::span<const InputEvent> input);
/// The game's own machine, and then all in the scenes that are running.
void tellEveryone(Runtime& runtime, const Event& event);

bool isHeld(const WorldState& world, Button button);
/// From -1 to 1: how far one is pressed, less how far the other is.
double axisBetween(const WorldState& world, Button negative, Button positive);
/// Whether a key going down or up does the same to a button. An input with two keys is down while either is.
bool changesButton(const WorldState& world, Button button, const Event& event);
/// Whether a click is one that this cue of the running actor asks for.
bool takesClick(const Runtime& runtime, const Cue& cue, const Event& click);

// See `World`.
bool hearsKey(const WorldState& world, Key key);
bool hearsTyping(const WorldState& world);

/// Whether a player can be seen, and has a pixel where the pointer is.
bool isUnderPointer(const WorldState& world, Slot slot);
/// The pointer in a scene's coordinates.
Point pointerIn(const WorldState& world, const Stage& stage, double parallax = 1);

} // namespace footlight
