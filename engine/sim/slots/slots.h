#pragma once

#include "engine/sim/state.h"

/// Save slots. docs/saving.md says what they hold, and what becomes of that when the game is updated.
namespace footlight {

/// A fault unless there can be such a slot.
int slotNumber(double number);

// These two take effect at the end of the tick, saves first.
void requestSave(WorldState& world, int slot, std::string label);
void requestLoad(WorldState& world, int slot);
void eraseSlot(WorldState& world, int slot);

void saveRequested(WorldState& world);
/// Afterwards, references into the world's cast and stages are no longer good.
void loadRequested(Runtime& runtime);
/// Between ticks.
void loadAtOnce(WorldState& world, int slot);

/// Takes the slots from saved data, and sets aside those that are damaged.
void restoreSlots(WorldState& world, const Json& saved);
/// The reverse.
void addSlots(const SlotShelf& shelf, Json& saved);

/// The game in a slot, to be drawn and not played. Nothing if it cannot be loaded.
std::optional<World> worldInSlot(const WorldState& world, const SaveSlot& slot);

} // namespace footlight
