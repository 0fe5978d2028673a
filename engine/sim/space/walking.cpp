#include "engine/sim/space/walking.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/space/motion.h"
#include "engine/sim/space/path_finder.h"

namespace footlight {
namespace {

/// What would stop a player from every side. Tiles far from `area` are left out.
void forEachObstacle(Runtime& runtime, Slot slot, const Box& area, auto&& visit) {
    const WorldState& world = *runtime.world;
    const Stage& stage = world.stageOf(slot);
    runtime.spendSearches(stage.turnOrder.size() + world.game->scenes[stage.scene.index()].walls.size());
    forEachWall(world, stage, visit);
    for (const Slot other : stage.hasSolids ? stage.turnOrder : std::span<const Slot>()) {
        const PropertyRow& solid = world.cast.properties[other];
        if (other != slot && solid.solidity() == Solidity::Whole && solid.is(Property::Visible) &&
            world.cast.identities[other].present())
            forEachBox(world, other, area, visit);
    }
}

} // namespace

bool fitsAt(Runtime& runtime, Slot slot, Vec2 position) {
    const Box box = shapeOf(*runtime.world, slot).moved(position).grown(-contactSlack);
    bool fits = true;
    forEachObstacle(runtime, slot, box, [&](const Box& obstacle) { fits = fits && !obstacle.overlaps(box); });
    return fits;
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
        const Box grown{box.left - shape.right, box.top - shape.bottom, box.right - shape.left, box.bottom - shape.top};
        if (!box.empty() && std::isfinite(grown.width() + grown.height()))
            obstacles.push_back(grown);
    };
    forEachObstacle(runtime, slot, Box::of(everywhere), add);
    return findPath(row.position(), to, obstacles, [&](std::size_t steps) { runtime.spendSearches(steps); });
}

bool walk(PropertyRow& row, std::vector<Vec2>& route, double speed) {
    Vec2 position = row.position();
    for (double left = speed; !route.empty();) {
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
    return route.empty();
}

} // namespace footlight
