#include "engine/sim/space/walking.h"

#include "engine/sim/cast/attaching.h"
#include "engine/sim/space/path_finder.h"
#include "engine/sim/space/slopes.h"
#include "engine/sim/space/solids_near.h"
#include "engine/sim/space/strides.h"

namespace footlight {
namespace {

/// What would stop a player from every side. Tiles far from `area` are left out, and players far from `reach`.
void forEachBarrier(Runtime& runtime, Slot slot, const Box& area, const std::optional<Box>& reach, auto&& visit) {
    const WorldState& world = *runtime.world;
    const Stage& stage = world.stageOf(slot);
    const auto meet = [&](const Obstacle& obstacle) {
        if (!goesWith(world.cast, obstacle.solid, slot) && !obstacle.topOnly)
            visit(obstacle);
    };
    forEachWall(world, stage, [&](const Box& wall) { meet({wall}); });
    forEachSolidNear(runtime, stage, reach, [&](Slot solid) { forEachObstacleOf(world, solid, area, meet); });
}

} // namespace

bool fitsAt(Runtime& runtime, Slot slot, Vec2 position) {
    const Box box = shapeOf(*runtime.world, slot).moved(position);
    std::vector<Obstacle>& obstacles = runtime.motion.levelled;
    obstacles.clear();
    const Box area = withGroundBeneath(box, box);
    forEachBarrier(runtime, slot, area, area, [&](const Obstacle& obstacle) { obstacles.push_back(obstacle); });
    levelFor(box, obstacles);
    return box.grown(-contactSlack).empty() ||
           std::ranges::none_of(obstacles, [&](const Obstacle& obstacle) { return isInside(box, obstacle.box); });
}

std::vector<Vec2> planWalk(Runtime& runtime, Slot slot, Vec2 to) {
    const WorldState& world = *runtime.world;
    const PropertyRow& row = world.cast.properties[slot];
    if (!std::isfinite((to - row.position()).length()))
        fault("this point is too far away"_msg);
    if (!row.is(Property::Blocked))
        return {to};
    // Growing each obstacle by the walker's box lets the walker be a point.
    const Box shape = shapeOf(world, slot).grown(shapeOf(world, slot).empty() ? contactSlack * 8 : 0);
    std::vector<Box> obstacles;
    const auto add = [&](const Box& box) {
        const Box grown = grownBy(box, shape);
        if (std::isfinite(grown.width() + grown.height()))
            obstacles.push_back(grown);
    };
    forEachBarrier(runtime, slot, Box::of(everywhere), std::nullopt,
                   [&](const Obstacle& obstacle) { forEachStep(obstacle, add); });
    return findPath(row.position(), to, obstacles, [&](std::size_t steps) { runtime.spendSearches(steps); });
}

bool walk(Runtime& runtime, Slot slot, std::vector<Vec2>& route, double speed) {
    Cast& cast = runtime.world->cast;
    PropertyRow& row = cast.properties[slot];
    // A walker that has grown, or that a solid has got in the way of, would be put back for ever.
    if (row.is(Property::Blocked) && slot < cast.footings.size() && !route.empty() &&
        std::exchange(cast.footings[slot].ejected, 0) >= speed / 2) {
        if (cast.footings[slot].squeezed)
            return true;
        route = planWalk(runtime, slot, route.front());
    }
    Vec2 position = row.position();
    Vec2 corner = position;
    for (double left = speed; !route.empty();) {
        corner = position;
        const Vec2 leg = route.back() - position;
        const double length = leg.length();
        if (length > left + contactSlack) {
            position = position + Vec2{leg.x / length, leg.y / length} * left;
            break;
        }
        left = std::max(0.0, left - length);
        position = route.back();
        route.pop_back();
    }
    row[Property::X] = position.x;
    row[Property::Y] = position.y;
    runtime.places.noteChange(slot);
    noteStride(runtime, slot, corner);
    return route.empty();
}

} // namespace footlight
