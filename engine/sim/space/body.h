#pragma once

#include "engine/sim/cast/attaching.h"

namespace footlight {

Contact contactWith(const WorldState& world, Slot other, Side side = Side::None);

/// Calls `visit` with a contact for each of some tags of a layer's tiles, except those that the layer answers to
/// anyway.
void forEachTagContact(const WorldState& world, Slot layer, std::span<const Symbol> tags, Side side, auto&& visit) {
    const Identity& identity = world.cast.identities[layer];
    for (const Symbol tag : tags) {
        if (!identity.matches(*world.code, tag))
            visit(Contact{world.cast.idOf(layer), tag, side, {}, identity.serial});
    }
}

/// A blocked player while it moves among the obstacles of the runtime's index.
struct Body {
    Body(Runtime& runtime, Stage& stage, Slot slot, const Box& shape)
        : runtime(runtime), world(*runtime.world), index(runtime.motion.obstacles), stage(stage), slot(slot),
          row(world.cast.properties[slot]), shape(shape) {}

    Box box() const { return shape.moved(row.position()); }
    bool heeds(const Obstacle& obstacle) const {
        if (obstacle.topOnly && world.cast.footings[slot].dropTicks > 0)
            return false;
        return obstacle.solid == noSlot ? obstacle.box != openDoor : !goesWith(world.cast, obstacle.solid, slot);
    }

    /// Those that touch an area, and perhaps more, as the plain boxes that they are for it while it has this box.
    /// They last until the next call. Near slopes, those of `except` are left out.
    std::span<const Obstacle> obstaclesFor(const Box& seenFrom, const Box& area, Slot except = noSlot) {
        return index.hasSlopes() ? levelled(seenFrom, area, except) : index.around(area);
    }
    std::span<const Obstacle> levelled(const Box& seenFrom, const Box& area, Slot except);

    /// Moves as far as it can, and says whether something stopped it. `pusher` is the solid that moves it, if any.
    bool slide(const Axis& axis, double distance, Slot pusher = noSlot);
    bool slideAmong(std::span<const Obstacle> obstacles, const Axis& axis, double distance, Slot pusher);
    /// Slides by its velocity, or by as much of that as `allowed`, and bounces if either stops it.
    void drive(const Axis& axis, double allowed);
    /// Makes it a contact for both.
    void noteStop(Slot solid, const Axis& axis, bool liesForward);
    /// The same, and one for each tag of a tile.
    void noteStop(const Obstacle& obstacle, const Axis& axis, bool liesForward);
    /// Remembers where it has ended up, for the index and for the next tick.
    void settle();

    Runtime& runtime;
    WorldState& world;
    ObstacleIndex& index;
    Stage& stage;
    Slot slot;
    PropertyRow& row;
    Box shape;
    Box openDoor{};        ///< A locked portal that lets it in.
    bool heldBack = false; ///< Something has stopped it from going sideways.
};

} // namespace footlight
