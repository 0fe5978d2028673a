#pragma once

#include "engine/sim/cast/attaching.h"

namespace footlight {

Contact contactWith(const WorldState& world, Slot other, Side side = Side::None);

/// A blocked player while it moves among the obstacles of the runtime's index.
struct Body {
    Body(Runtime& runtime, Stage& stage, Slot slot, const Box& shape)
        : runtime(runtime), world(*runtime.world), index(runtime.motion.obstacles), stage(stage), slot(slot),
          row(world.cast.properties[slot]), shape(shape) {}

    Box box() const { return shape.moved(row.position()); }
    bool heeds(const Obstacle& obstacle) const {
        return obstacle.solid == noSlot ? obstacle.box != openDoor : !goesWith(world.cast, obstacle.solid, slot);
    }

    /// Moves as far as it can, and says whether something stopped it. `pusher` is the solid that moves it, if any.
    bool slide(const Axis& axis, double distance, Slot pusher = noSlot);
    /// Slides by its velocity, or by as much of that as `allowed`, and bounces if either stops it.
    void drive(const Axis& axis, double allowed);
    /// Makes it a contact for both.
    void noteStop(Slot solid, const Axis& axis, bool liesForward);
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
