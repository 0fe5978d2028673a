#include "engine/sim/cast/player_notes.h"

namespace footlight {

void noteTraits(WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    PlayerNote& note = world.notes[slot];
    const std::uint8_t before = note.traits;
    const Extras* extras = world.cast.extrasOf(slot);
    note.set(Trait::Captioned, extras && (extras->caption.live || !extras->caption.markup.empty()));
    note.set(Trait::Solid, row.is(Property::Solid));
    note.set(Trait::Animated, row[Property::Animation] >= 0);
    note.set(Trait::Watchful, !world.kindOf(slot).watched.empty());
    note.stepTicks = 0;
    world.recastings += note.traits != before ? 1 : 0;
}

void notePopulation(WorldState& world, Slot slot, int change) {
    const std::size_t kind = world.cast.identities[slot].kind.index();
    if (kind >= world.populations.size())
        world.populations.resize(kind + 1);
    world.populations[kind] += change;
    ++world.recastings;
}

void settleNote(WorldState& world, Slot slot) {
    bool isBusy = false;
    int dueTurn = never;
    for (const Machine& machine : world.cast.minds[slot].machines) {
        isBusy |= machine.duties.areAny();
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
    world.populations.clear();
    ++world.recastings;
    for (const Stage& stage : world.stages) {
        for (const Slot slot : stage.turnOrder) {
            notePopulation(world, slot, 1);
            noteTraits(world, slot);
            world.notes[slot].set(Trait::Removed, !world.cast.identities[slot].present());
        }
    }
}

} // namespace footlight
