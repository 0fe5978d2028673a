#pragma once

#include "engine/draw/frame.h"
#include "engine/sim/state.h"

/// A slot stores no pixels. Its picture is the saved game itself, drawn when a player first shows it.
namespace footlight {

/// Call it before a frame is begun. `drawRoom` draws the scene at the bottom of another world.
void prepareSavePictures(const WorldState& world, void (*drawRoom)(const WorldState&, Frame&));
/// Null unless the player shows a slot's picture, and that has been prepared on this thread.
const Sprite* savePictureOf(const WorldState& world, Slot slot);

} // namespace footlight
