#pragma once

#include "engine/sim/world.h"

/// What the page asks, to be played by touch.
namespace footlight {

/// The author's layout or else the usual one, as game.json writes it. Each button has a label, in the language of play.
Json touchLayoutOf(const World& world);

/// The key to press now for an input's or a key's name, which follows the choices of the person playing.
Key keyToPress(const World& world, std::string_view name);

/// Whether a tap on this pixel should only select what is there: an answer or a stock control that is not the selected
/// one, and is less high than `finger`, so that the tap may have been meant for its neighbour.
bool tapOnlySelects(const World& world, Point pixel, int finger);

} // namespace footlight
