#include "engine/sim/space/obstacle_index.h"

namespace footlight {
namespace {

/// Where a solid would have begun the tick with the box that it has now. A flip moves a box without the position.
Vec2 originOf(const WorldState& world, Slot slot, const Box& shape) {
    const Footing& last = world.cast.footings[slot];
    const Vec2 previous = world.cast.previous[slot];
    if (last.tick != world.tick - 1 || last.shape.width() != shape.width() || last.shape.height() != shape.height())
        return previous;
    return previous - Vec2{shape.left - last.shape.left, shape.top - last.shape.top};
}

} // namespace

void ObstacleIndex::build(WorldState& world, const Stage& stage, std::span<const Slot> solids) {
    world_ = &world;
    entries_.clear();
    hasSlopes_ = false;
    entryOf_.resize(world.cast.identities.size());
    forEachWall(world, stage, [&](const Box& wall) { entries_.push_back({wall}); });
    for (const Slot slot : solids) {
        const PropertyRow& row = world.cast.properties[slot];
        if (!isSolid(row))
            continue;
        hasSlopes_ = hasSlopes_ || tileSetOf(world, slot).hasSlopes;
        const Box shape = roomTakenBy(world, slot);
        const Vec2 origin = originOf(world, slot, shape);
        Box reach = shape.moved(row.position()).united(shape.moved(origin));
        if (row.is(Property::Blocked)) {
            constexpr double usualShove = 3;
            reach = reach.united(reach.moved({row[Property::Vx], row[Property::Vy]})).grown(usualShove);
        } else {
            world.cast.footings[slot] = {.tick = world.tick, .position = row.position(), .shape = shape};
        }
        entryOf_[slot] = static_cast<std::uint32_t>(entries_.size());
        entries_.push_back({reach, slot, origin});
    }
    fileAll();
}

void ObstacleIndex::refile(Slot solid) {
    area_.reset();
    Entry& entry = entries_[entryOf_[solid]];
    const Box swept = sweptBy(solid);
    if (encloses(entry.reach, swept))
        return;
    entry.reach = entry.reach.united(swept);
    if (!std::exchange(entry.strayed, true))
        strays_.push_back(entryOf_[solid]);
    // This balances trying each stray in every search against filing everything anew.
    if (strays_.size() * strays_.size() > 16 * entries_.size())
        fileAll();
}

std::span<const Obstacle> ObstacleIndex::around(const Box& area) {
    if (area_ && encloses(*area_, area))
        return near_;
    area_ = area;
    near_.clear();
    movedSolids_.clear();
    const auto gather = [&](const Entry& entry) {
        if (entry.solid == noSlot) {
            near_.push_back({entry.reach});
            return;
        }
        forEachObstacleOf(*world_, entry.solid, area, [&](const Obstacle& obstacle) { near_.push_back(obstacle); });
        if (shiftOf(entry.solid) != Vec2())
            movedSolids_.push_back(entry.solid);
    };
    broadPhase_.query(area, [&](std::uint32_t index) {
        if (!entries_[index].strayed)
            gather(entries_[index]);
    });
    for (const std::uint32_t index : strays_) {
        if (entries_[index].reach.grown(1).overlaps(area))
            gather(entries_[index]);
    }
    return near_;
}

Box ObstacleIndex::sweptBy(Slot solid) const {
    const Box shape = world_->cast.footings[solid].tick == world_->tick ? world_->cast.footings[solid].shape
                                                                        : roomTakenBy(*world_, solid);
    return shape.moved(world_->cast.properties[solid].position()).united(shape.moved(entries_[entryOf_[solid]].origin));
}

void ObstacleIndex::fileAll() {
    area_.reset();
    strays_.clear();
    broadPhase_.clear();
    for (Entry& entry : entries_) {
        entry.strayed = false;
        broadPhase_.add(entry.reach);
    }
    broadPhase_.build();
}

} // namespace footlight
