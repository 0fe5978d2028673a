#include "engine/sim/space/portals.h"

#include "engine/sim/code/interpreter.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/space/doorway.h"
#include "engine/sim/space/path_finder.h"

namespace footlight {
namespace {

std::span<const Portal> portalsOf(const WorldState& world, const Stage& stage) {
    return world.game->scenes[stage.scene.index()].portals;
}

/// Whether it has met the door in this tick on its way out, and is still in line with it.
bool walksInto(const WorldState& world, Slot slot, const Doorway& doorway) {
    const PropertyRow& row = world.cast.properties[slot];
    const Vec2 from = world.cast.previous[slot];
    const Vec2 to = row.position();
    if ((to - from).*doorway.through.of * doorway.outward <= 0)
        return false;
    const Box shape = shapeOf(world, slot);
    if (!doorway.holds(shape.moved(to)))
        return false;
    const Box reach = grownBy(doorway.door, shape).grown(-contactSlack);
    // A blocked player goes across first, and then down.
    const Vec2 corner{to.x, from.y};
    return passesThrough(from, to, reach) ||
           (row.is(Property::Blocked) && passesThrough(corner, doorway.upright ? from : to, reach));
}

bool isWayIn(const Cast& cast, const Stage& stage, Slot slot, const Portal& portal) {
    return stage.arrival.traveller == cast.idOf(slot) && stage.arrival.portal == portal.symbol;
}

bool hasCueFor(const Kind& kind, const Portal& portal) {
    for (const Chart* chart : kind.charts) {
        for (const State& state : chart->states) {
            for (const Cue& cue : state.cues) {
                if (cue.trigger == Trigger::Portal && cue.name == portal.symbol)
                    return true;
            }
        }
    }
    return false;
}

void goThrough(Runtime& runtime, Stage& stage, Slot slot, const Portal& portal) {
    WorldState& world = *runtime.world;
    runtime.playerEvents.push_back({slot, {Trigger::Portal, portal.symbol}});
    if (portal.to && isTraveller(world, slot))
        requestDeparture(world, {portal.to, world.cast.idOf(slot), portal.arrive, portal.transition});
    else if (isWayIn(world.cast, stage, slot, portal) && !hasCueFor(world.kindOf(slot), portal))
        stage.arrival.walkingIn = true;
}

/// A door that locks on a traveller leaves it inside.
void shutIn(const WorldState& world, Stage& stage, const Portal& portal) {
    for (const Slot slot : stage.turnOrder) {
        if (!stage.arrival.walkingIn && portalOf(world, stage, slot) == &portal && isTraveller(world, slot) &&
            world.cast.properties[slot].is(Property::Blocked) && isInside(boxOf(world, slot), Box::of(portal.rect)))
            stage.arrival = {world.cast.idOf(slot), portal.symbol, true};
    }
}

} // namespace

void lockPortals(Runtime& runtime, Stage& stage) {
    const WorldState& world = *runtime.world;
    const std::vector<Routine>& conditions = world.code->scenes[stage.scene.index()].portalConditions;
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        if (!conditions[i])
            continue;
        runtime.become({Owner::Kind::Director, &stage});
        runtime.machine = nullptr;
        runtime.payload = &Runtime::noPayload;
        const bool locked = run(runtime, conditions[i]) == 0;
        if (locked && !stage.lockedPortals[i])
            shutIn(world, stage, portalsOf(world, stage)[i]);
        stage.lockedPortals[i] = locked;
    }
}

void passPortals(Runtime& runtime, Stage& stage) {
    WorldState& world = *runtime.world;
    Cast& cast = world.cast;
    const std::span portals = portalsOf(world, stage);
    for (const Slot slot : stage.turnOrder) {
        const Portal* portal = portalOf(world, stage, slot);
        if (portal && !Doorway(*portal).holds(boxOf(world, slot))) {
            cast.needExtras(slot).portal = -1;
            portal = nullptr;
        }
        const bool moved = cast.properties[slot].position() != cast.previous[slot];
        for (std::size_t i = 0; i < portals.size() && !portal && moved; ++i) {
            if (!stage.lockedPortals[i] && walksInto(world, slot, Doorway(portals[i]))) {
                portal = &portals[i];
                cast.needExtras(slot).portal = static_cast<int>(i);
                cast.needExtras(slot).beyondPortal = false;
            }
        }
        if (!portal)
            continue;
        const bool isBeyond = Doorway(*portal).hidesAllOf(boxOf(world, slot));
        const bool wasBeyond = std::exchange(cast.needExtras(slot).beyondPortal, isBeyond);
        if (isBeyond && !wasBeyond && !(stage.arrival.walkingIn && isWayIn(cast, stage, slot, *portal)))
            goThrough(runtime, stage, slot, *portal);
    }
}

const Portal* portalOf(const WorldState& world, const Stage& stage, Slot slot) {
    const Extras* extras = world.cast.extrasOf(slot);
    return extras && extras->portal >= 0 ? &portalsOf(world, stage)[extras->portal] : nullptr;
}

bool liesBeyondItsPortal(const WorldState& world, const Stage& stage, Slot slot, const Box& box) {
    const Portal* portal = portalOf(world, stage, slot);
    return portal && Doorway(*portal).hidesAllOf(box);
}

double moveWithinDoorway(const WorldState& world, const Stage& stage, Slot slot, const Axis& axis, double distance) {
    const std::span portals = portalsOf(world, stage);
    const Size scene = world.game->scenes[stage.scene.index()].size;
    const Box box = boxOf(world, slot);
    for (std::size_t i = 0; i < portals.size(); ++i) {
        const Doorway doorway(portals[i]);
        if (&doorway.sideways == &axis && doorway.holds(box) && doorway.overhangOf(box, scene) > contactSlack &&
            !stage.lockedPortals[i] && (portals[i].to || isWayIn(world.cast, stage, slot, portals[i])) &&
            (portalOf(world, stage, slot) == &portals[i] || walksInto(world, slot, doorway)))
            return doorway.within(box, distance);
    }
    return distance;
}

} // namespace footlight
