#pragma once

#include "engine/sim/slots/slot_coding.h"

/// One player in a slot. Only what play has changed is kept, so that the rest follows an update of the game.
namespace footlight {

Json writePlayer(SlotWriter& out, Slot slot);
/// For a player that has just been created. Its mind is not read.
void readPlayer(const SlotReader& in, const Json& json, Slot slot);
/// Once all are read: detaches those whose parents are gone, and refuses what `attach` would.
void checkAttachments(WorldState& world);

/// -1 if the scene no longer has it.
int findPortal(const SlotReader& in, SceneId scene, const Json& name);

} // namespace footlight
