#include "engine/sim/space/portals.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/code/interpreter.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/space/motion.h"
#include "engine/sim/space/path_finder.h"

namespace footlight {
namespace {

/// How far a point or a movement goes in a direction.
double along(Direction direction, Vec2 vector) {
    switch (direction) {
    case Direction::Left: return -vector.x;
    case Direction::Right: return vector.x;
    case Direction::Up: return -vector.y;
    default: return vector.y;
    }
}

/// The hindmost and foremost reach of a box in a direction.
std::pair<double, double> reachOf(Direction direction, const Box& box) {
    const double a = along(direction, {box.left, box.top});
    const double b = along(direction, {box.right, box.bottom});
    return {std::min(a, b), std::max(a, b)};
}

Box withStrip(const Portal& portal) {
    constexpr double far = std::numeric_limits<double>::infinity();
    const Box door = Box::of(portal.rect);
    const Direction way = portal.through;
    return {way == Direction::Left ? -far : door.left, way == Direction::Up ? -far : door.top,
            way == Direction::Right ? far : door.right, way == Direction::Down ? far : door.bottom};
}

bool isBeyond(const Portal& portal, const Box& box) {
    return reachOf(portal.through, box).first >= reachOf(portal.through, Box::of(portal.rect)).second - contactSlack;
}

bool walksInto(const Portal& portal, const Box& shape, Vec2 from, Vec2 to) {
    const Box door = Box::of(portal.rect);
    const Box reach{door.left - shape.right, door.top - shape.bottom, door.right - shape.left, door.bottom - shape.top};
    return along(portal.through, to - from) > 0 && !shape.empty() &&
           passesThrough(from, to, reach.grown(-contactSlack));
}

} // namespace

void lockPortals(Runtime& runtime, Stage& stage) {
    const std::vector<Routine>& conditions = runtime.world->code->scenes[stage.scene.index()].portalConditions;
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        if (!conditions[i])
            continue;
        runtime.become({Owner::Kind::Director, &stage});
        runtime.machine = nullptr;
        runtime.payload = &Runtime::noPayload;
        stage.lockedPortals[i] = run(runtime, conditions[i]) == 0;
    }
}

void passPortals(Runtime& runtime, Stage& stage) {
    WorldState& world = *runtime.world;
    Cast& cast = world.cast;
    const std::vector<Portal>& portals = world.game->scenes[stage.scene.index()].portals;
    for (const Slot slot : stage.turnOrder) {
        const Vec2 position = cast.properties[slot].position();
        const auto isIn = [&] { return cast.extrasOf(slot) && cast.extrasOf(slot)->portal >= 0; };
        if (isIn() && !boxOf(world, slot).overlaps(withStrip(portals[cast.extrasOf(slot)->portal])))
            cast.needExtras(slot).portal = -1;
        for (std::size_t i = 0; i < portals.size() && !isIn() && position != cast.previous[slot]; ++i) {
            if (!stage.lockedPortals[i] && walksInto(portals[i], shapeOf(world, slot), cast.previous[slot], position) &&
                boxOf(world, slot).overlaps(withStrip(portals[i]))) {
                cast.needExtras(slot).portal = static_cast<int>(i);
                cast.needExtras(slot).beyondPortal = false;
            }
        }
        if (!isIn())
            continue;
        Extras& extras = cast.needExtras(slot);
        const Portal& portal = portals[extras.portal];
        const bool wasBeyond = std::exchange(extras.beyondPortal, isBeyond(portal, boxOf(world, slot)));
        if (wasBeyond || !extras.beyondPortal)
            continue;
        runtime.playerEvents.push_back({slot, {Trigger::Portal, portal.symbol}});
        if (portal.to && world.kindOf(slot).hasLabel(world.code->traveller))
            requestDeparture(world, {portal.to, cast.idOf(slot), portal.arrive});
    }
}

void emerge(WorldState& world, Slot slot, Symbol portal) {
    const SceneId scene = world.stageOf(slot).scene;
    const std::vector<Portal>& portals = world.game->scenes[scene.index()].portals;
    const auto found = std::ranges::find(portals, portal, &Portal::symbol);
    if (found == portals.end())
        fault("the scene '%1' has no portal '%2'"_msg(world.game->nameOf(scene), world.code->symbols[portal]));
    const Box door = Box::of(found->rect);
    const Box shape = shapeOf(world, slot);
    Vec2 position{door.centre().x - shape.centre().x, door.bottom - shape.bottom};
    switch (found->through) {
    case Direction::Left: position.x = door.left - shape.right; break;
    case Direction::Right: position.x = door.right - shape.left; break;
    case Direction::Up: position.y = door.top - shape.bottom; break;
    case Direction::Down: position.y = door.bottom - shape.top; break;
    }
    world.cast.properties[slot][Property::X] = position.x;
    world.cast.properties[slot][Property::Y] = position.y;
    world.cast.previous[slot] = position;
    Extras& extras = world.cast.needExtras(slot);
    extras.portal = static_cast<int>(found - portals.begin());
    extras.beyondPortal = true;
}

} // namespace footlight
