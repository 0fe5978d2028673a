#include "engine/sim/cast/troupes.h"

namespace footlight {

void Troupes::forget() {
    for (Troupe& troupe : troupes_)
        troupe.stage = 0;
}

void Troupes::list(const WorldState& world, const Stage& stage, Trait trait, Troupe& troupe) {
    troupe.stage = stage.id;
    troupe.recastings = world.recastings;
    troupe.room.resize(std::max(troupe.room.size(), stage.turnOrder.size()));
    const PlayerNote* const notes = world.notes.data();
    Slot* next = troupe.room.data();
    for (const Slot slot : stage.turnOrder) {
        if (notes[slot].has(trait))
            *next++ = slot;
    }
    troupe.size = static_cast<std::size_t>(next - troupe.room.data());
}

} // namespace footlight
