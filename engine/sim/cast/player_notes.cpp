#include "engine/sim/cast/player_notes.h"

namespace footlight {

void noteTraits(WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    PlayerNote& note = world.notes[slot];
    note.set(Trait::Solid, row.is(Property::Solid));
    note.set(Trait::Animated, row[Property::Animation] >= 0);
    note.set(Trait::Watchful, !world.kindOf(slot).watched.empty());
}

void settleNote(WorldState& world, Slot slot) {
    bool isBusy = false;
    int dueTurn = never;
    for (const Machine& machine : world.cast.minds[slot].machines) {
        isBusy |= machine.duties.firstUpdate || machine.duties.hasEventlessCues;
        dueTurn = std::min(dueTurn, machine.dueOnClock());
    }
    PlayerNote& note = world.notes[slot];
    note.set(Trait::Busy, isBusy);
    note.set(Trait::Unsettled, false);
    note.dueTurn = dueTurn;
    note.plan = 0;
}

void renewNotes(WorldState& world) {
    world.notes.assign(world.cast.identities.size(), {});
    for (const Stage& stage : world.stages) {
        for (const Slot slot : stage.turnOrder) {
            noteTraits(world, slot);
            world.notes[slot].set(Trait::Removed, !world.cast.identities[slot].present());
        }
    }
}

} // namespace footlight
