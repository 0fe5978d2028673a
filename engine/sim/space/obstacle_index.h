#pragma once

#include "engine/sim/space/broad_phase.h"
#include "engine/sim/space/obstacles.h"

namespace footlight {

/// Finds the obstacles near a player while one scene's blocked players move.
class ObstacleIndex {
public:
    /// Call it once the solids that nothing blocks have moved. It notes their footings.
    void build(WorldState& world, const Stage& stage, std::span<const Slot> solids);
    /// Call it whenever a solid has moved or changed since.
    void refile(Slot solid);

    /// Those that touch the area, and perhaps more. They last until the next call, which is free if its area lies
    /// within this one.
    std::span<const Obstacle> around(const Box& area);
    bool hasSlopes() const { return hasSlopes_; }
    /// The solids that have moved in this tick, and may have touched the last area on their way.
    std::span<const Slot> movedSolids() const { return movedSolids_; }
    /// How far a solid's box has moved in this tick.
    Vec2 shiftOf(Slot solid) const {
        return world_->cast.properties[solid].position() - entries_[entryOf_[solid]].origin;
    }

private:
    struct Entry {
        Box reach; ///< Around everywhere that it has been, or is expected, in this tick.
        Slot solid = noSlot;
        Vec2 origin{};
        bool strayed = false; ///< The broad phase does not know of all its reach.
    };

    Box sweptBy(Slot solid) const;
    void fileAll();

    const WorldState* world_ = nullptr;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> entryOf_; ///< By slot.
    std::vector<std::uint32_t> strays_;
    BroadPhase broadPhase_;
    bool hasSlopes_ = false;

    std::optional<Box> area_;
    std::vector<Obstacle> near_;
    std::vector<Slot> movedSolids_;
};

} // namespace footlight
