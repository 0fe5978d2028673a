#pragma once

#include "engine/sim/state.h"

namespace footlight {

/// In turn order. `visit` must add no players.
void forEachWith(const WorldState& world, const Stage& stage, Trait trait, auto&& visit) {
    const PlayerNote* const notes = world.notes.data();
    for (const Slot slot : stage.turnOrder) {
        if (notes[slot].has(trait))
            visit(slot);
    }
}

/// The same, for those that have extras.
void forEachWithExtras(const WorldState& world, const Stage& stage, auto&& visit) {
    const int* const indices = world.cast.extrasIndex.data();
    for (const Slot slot : stage.turnOrder) {
        if (indices[slot] >= 0)
            visit(slot);
    }
}

/// Notes what follows from its kind and its properties.
void noteTraits(WorldState& world, Slot slot);
/// It has come, or is going.
void notePopulation(WorldState& world, Slot slot, int change);
/// Notes what its machines wait for.
void settleNote(WorldState& world, Slot slot);
/// For a world whose plain state has been put there whole.
void renewNotes(WorldState& world);

} // namespace footlight
