#pragma once

#include "engine/sim/runtime.h"

/// A scene's list of players is linked, so that moving one costs the same in a crowd.
namespace footlight {

/// Links a player that is in no list directly in front of `behind`, or at the back if that is `noSlot`.
void link(Cast& cast, Stage& stage, Slot slot, Slot behind);
/// For the newest player.
void linkInFront(Cast& cast, Stage& stage, Slot slot);
void unlink(Cast& cast, Stage& stage, Slot slot);

void moveToEnd(WorldState& world, Slot slot, bool front);
/// Also joins the other's layer.
void moveBeside(WorldState& world, Slot slot, Slot other, bool inFront);

/// Brings `drawOrder` up to date.
void sortForDrawing(Runtime& runtime, Stage& stage);

} // namespace footlight
