#pragma once

#include "player/headless/touch_controls.h"

namespace footlight {

/// The names of the inputs that the game's cues use, and of the keys that they name and no such input has.
std::vector<std::string> inputsForTouch(const Game& game);

/// For a game without a layout of its own: as many of those as there is room for.
std::vector<TouchControl> usualTouchControls(const Game& game);

/// Adds a control where it is wanted, or else smaller, wherever it covers no other. False if there is no such place.
bool addWhereFree(std::vector<TouchControl>& controls, TouchControl control);

} // namespace footlight
