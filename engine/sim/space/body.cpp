#include "engine/sim/space/body.h"

#include "engine/sim/space/climbing.h"
#include "engine/sim/space/slopes.h"

namespace footlight {

Contact contactWith(const WorldState& world, Slot other, Side side) {
    if (other == noSlot)
        return {.name = world.code->wall, .side = side};
    const Identity& identity = world.cast.identities[other];
    return {world.cast.idOf(other), identity.name, side, identity.kind, identity.serial};
}

std::span<const Obstacle> Body::levelled(const Box& seenFrom, const Box& area, Slot except) {
    std::vector<Obstacle>& obstacles = runtime.motion.levelled;
    obstacles.clear();
    for (const Obstacle& obstacle : index.around(withGroundBeneath(area, seenFrom))) {
        if (heeds(obstacle) && (except == noSlot || obstacle.solid != except))
            obstacles.push_back(obstacle);
    }
    levelFor(seenFrom, obstacles);
    return obstacles;
}

bool Body::slide(const Axis& axis, double distance, Slot pusher) {
    if (distance == 0)
        return false;
    if (index.hasSlopes() && !axis.isUpright())
        return slideOverSlopes(*this, distance, pusher);
    const Box mine = box();
    const Box area = mine.united(mine.moved(axis.vector(distance))).grown(contactSlack);
    return slideAmong(obstaclesFor(mine, area), axis, distance, pusher);
}

bool Body::slideAmong(std::span<const Obstacle> obstacles, const Axis& axis, double distance, Slot pusher) {
    const bool forwards = distance > 0;
    const Box mine = box();
    constexpr double clear = std::numeric_limits<double>::infinity();
    const auto gapTo = [&](const Obstacle& obstacle) {
        if (!axis.linesUp(mine, obstacle.box) || !obstacle.stops(axis, forwards) || !heeds(obstacle) ||
            (pusher != noSlot && obstacle.solid == pusher))
            return clear;
        const double gap = axis.gap(mine, obstacle.box, forwards);
        if (pusher == noSlot || obstacle.solid == noSlot)
            return gap >= -contactSlack ? gap : clear;
        // Solids have moved already. One that came from ahead has yet to push back, and one from behind to push on.
        const Vec2 shift = index.shiftOf(obstacle.solid);
        const Box before = obstacle.box.moved(Vec2() - (axis.isUpright() ? axis.vector(shift.y) : shift));
        // One that went past at another height will not push it on, nor will any once it has had its turn.
        if (axis.gap(mine, before, !forwards) >= -contactSlack && axis.linesUp(mine, before) &&
            world.cast.footings[slot].tick != world.tick)
            return clear;
        return std::max(gap, axis.gap(mine, before, forwards)) >= -contactSlack ? gap : clear;
    };
    double nearest = std::fabs(distance);
    const Obstacle* first = nullptr;
    for (const Obstacle& obstacle : obstacles) {
        if (const double gap = gapTo(obstacle); gap < nearest) {
            nearest = gap;
            first = &obstacle;
        }
    }
    if (!first) {
        row[axis.position] += distance;
        return false;
    }
    for (const Obstacle& obstacle : obstacles) {
        if (const double gap = gapTo(obstacle); gap <= nearest + contactSlack && gap < std::fabs(distance))
            noteStop(obstacle, axis, forwards);
    }
    if (nearest >= -contactSlack)
        row[axis.position] =
            forwards ? first->box.*axis.low - shape.*axis.high : first->box.*axis.high - shape.*axis.low;
    heldBack |= !axis.isUpright();
    return true;
}

void Body::drive(const Axis& axis, double allowed) {
    double& speed = row[axis.velocity];
    const bool stopped = slide(axis, allowed);
    if (!stopped && allowed != speed)
        noteStop(noSlot, axis, speed > 0);
    if (stopped || allowed != speed)
        speed *= -row[Property::Bounce];
}

void Body::noteStop(Slot solid, const Axis& axis, bool liesForward) {
    const Side normal = liesForward ? axis.backward : axis.forward;
    if (normal == Side::Up)
        row[Property::OnFloor] = 1;
    const Cast& cast = world.cast;
    stage.stops.emplace_back(cast.idOf(slot), contactWith(world, solid, normal));
    if (solid != noSlot && row.is(Property::Visible))
        stage.stops.emplace_back(cast.idOf(solid),
                                 contactWith(world, slot, liesForward ? axis.forward : axis.backward));
}

void Body::noteStop(const Obstacle& obstacle, const Axis& axis, bool liesForward) {
    noteStop(obstacle.solid, axis, liesForward);
    if (obstacle.tile)
        forEachTagContact(world, obstacle.solid, obstacle.tile->tags, liesForward ? axis.backward : axis.forward,
                          [&](const Contact& contact) { stage.stops.emplace_back(world.cast.idOf(slot), contact); });
}

void Body::settle() {
    Footing& footing = world.cast.footings[slot];
    footing.tick = world.tick;
    footing.position = row.position();
    footing.shape = shape;
    if (isSolid(row))
        index.refile(slot);
}

} // namespace footlight
