#include "engine/sim/space/motion.h"

#include "engine/sim/cast/following.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/code/arithmetic.h"
#include "engine/sim/space/arrival.h"
#include "engine/sim/space/fitting.h"
#include "engine/sim/space/portals.h"
#include "engine/sim/space/slopes.h"
#include "engine/sim/space/strides.h"

namespace footlight {
namespace {

void moveByVelocity(Body& body, Fit fit) {
    const Vec2 from = body.row.position();
    const bool minds = mindsDoorways(body.world, body.stage, body.slot);
    for (const Axis* axis : {&across, &down}) {
        const double speed = body.row[axis->velocity];
        const bool sinks = fit == Fit::Buried && axis->isUpright() && speed * body.row[Property::Gravity] > 0;
        const bool pinned = fit == Fit::Crushed && axis->sizeOf(body.shape) <= flattest + contactSlack;
        if (pinned || sinks)
            body.drive(*axis, 0);
        else
            body.drive(*axis, minds ? moveWithinDoorway(body.world, body.stage, body.slot, *axis, speed) : speed);
    }
    if (body.row.position() != from &&
        (body.stage.triggers.has(Trigger::Hit) || body.stage.triggers.has(Trigger::Part)))
        noteStride(body.runtime, body.slot, from);
}

/// A loose solid that has not had its turn, and that this one stands on or in.
Slot waitingFloorOf(const Body& body, std::span<const Obstacle> obstacles) {
    const Box mine = body.box();
    for (const Obstacle& other : obstacles) {
        if (down.linesUp(mine, other.box) && other.box.top <= mine.bottom + contactSlack &&
            other.box.bottom > mine.bottom && other.solid != noSlot &&
            isLoose(body.world.cast.properties[other.solid]) && !body.runtime.motion.courses[other.solid].called)
            return other.solid;
    }
    return noSlot;
}

bool isOnWholePixels(const PropertyRow& row) {
    return row[Property::X] == toPixel(row[Property::X]) && row[Property::Y] == toPixel(row[Property::Y]);
}

/// Moves a blocked player, or else says which must move before it.
Slot takeTurn(Runtime& runtime, Stage& stage, Slot slot) {
    Cast& cast = runtime.world->cast;
    MotionMemory& memory = runtime.motion;
    memory.courses[slot].called = true;
    const BoxChange change(*runtime.world, slot, memory.courses[slot].start);
    Body body(runtime, stage, slot, change.startingShape());
    // One search serves for all of most turns. A long diagonal would cover too many tiles.
    const Vec2 velocity{body.row[Property::Vx], body.row[Property::Vy]};
    const Box mine = body.box();
    const bool isFar = std::fabs(velocity.x * velocity.y) > 1024;
    const Box area = mine.united(mine.moved(isFar ? Vec2() : velocity)).grown(1);
    const std::span obstacles =
        body.index.around(body.index.hasSlopes() ? withGroundBeneath(area.grown(3), mine) : area);
    if (const Slot floor = isSolid(body.row) ? waitingFloorOf(body, obstacles) : noSlot; floor != noSlot)
        return floor;

    memory.courses[slot].waiting = false;
    if (isSolid(body.row) && change.jumped && !change.arrived)
        makeWayForJump(body, change.before, change.jump);
    const Handling handling = followSolids(body);
    const Fit fitted = fit(body, change, handling);
    const double level = body.row[Property::Y];
    moveByVelocity(body, fitted);
    const bool rides = handling.floor != noSlot && std::fabs(body.row[Property::Y] - level) <= contactSlack;
    cast.footings[slot].floor = rides ? cast.idOf(handling.floor) : PlayerId();
    // On a floor that rests on whole pixels, it is drawn as it is on a wall.
    if (rides && (body.index.shiftOf(handling.floor) != Vec2() || !isOnWholePixels(cast.properties[handling.floor])))
        memory.rides.push_back({cast.idOf(slot), cast.idOf(handling.floor), body.heldBack});
    cast.footings[slot].dropTicks = std::max(0, cast.footings[slot].dropTicks - 1);
    body.settle();
    if (stage.hasSolids && !childrenOf(cast, slot).empty()) {
        leadChildren(*runtime.world, stage, slot);
        forEachDescendant(cast, slot, [&](Slot child) {
            if (isSolid(cast.properties[child]))
                body.index.refile(child);
        });
    }
    return noSlot;
}

enum class Round : std::uint8_t { AssignedSolids, Solids, Others };

bool hasSolidDescendant(const Cast& cast, Slot slot) {
    return std::ranges::any_of(childrenOf(cast, slot), [&](PlayerId child) {
        return isSolid(cast.properties[child.slot]) || hasSolidDescendant(cast, child.slot);
    });
}

Round roundOf(const Runtime& runtime, Slot slot) {
    const Cast& cast = runtime.world->cast;
    if (!isSolid(cast.properties[slot]))
        return hasSolidDescendant(cast, slot) ? Round::Solids : Round::Others;
    return runtime.motion.courses[slot].start == cast.previous[slot] ? Round::Solids : Round::AssignedSolids;
}

/// Solids go first, each after those that it stands on. One that was assigned a place finds out how much of the way it
/// can go before it presses on the rest.
void moveBlocked(Runtime& runtime, Stage& stage, std::span<const Slot> blocked) {
    MotionMemory& memory = runtime.motion;
    for (const Round round : {Round::AssignedSolids, Round::Solids, Round::Others}) {
        for (const Slot slot : blocked) {
            if (!memory.courses[slot].waiting || roundOf(runtime, slot) != round)
                continue;
            for (memory.turns.assign(1, slot); !memory.turns.empty();) {
                if (const Slot first = takeTurn(runtime, stage, memory.turns.back()); first != noSlot)
                    memory.turns.push_back(first);
                else
                    memory.turns.pop_back();
            }
        }
    }
}

/// Lets all fall, and moves those that nothing blocks. Says whether their motion is surely finite.
[[gnu::noinline]] bool moveFreely(Cast& cast, std::span<const Slot> movers, Slot newcomer, std::vector<Slot>& blocked) {
    PropertyRow* const rows = cast.properties.data();
    blocked.resize(movers.size());
    auto firstBlocked = blocked.end();
    double sum = 0;
    // Backwards, since the turns have left the last rows in the processor's cache.
    for (const Slot slot : std::views::reverse(movers)) {
        PropertyRow& row = rows[slot];
        const double fall = row[Property::Vy] += row[Property::Gravity];
        if (!arithmetic::isSame(row[Property::Blocked], 0) || slot == newcomer) [[unlikely]] {
            if (row.is(Property::Blocked))
                *--firstBlocked = slot;
            if (row.is(Property::Blocked) || slot == newcomer)
                continue;
        }
        sum += (row[Property::X] += row[Property::Vx]) + (row[Property::Y] += fall);
    }
    blocked.erase(blocked.begin(), firstBlocked);
    // A speed that is not finite makes a position so, and that the sum.
    return std::isfinite(sum);
}

} // namespace

void rememberPositions(WorldState& world, const Stage& stage) {
    const PropertyRow* const rows = world.cast.properties.data();
    Vec2* const previous = world.cast.previous.data();
#pragma GCC unroll 4
    for (const Slot slot : stage.turnOrder)
        previous[slot] = rows[slot].position();
}

bool move(Runtime& runtime, Stage& stage) {
    WorldState& world = *runtime.world;
    Cast& cast = world.cast;
    for (const auto& [player, stop] : stage.stops) {
        if (cast.holds(player))
            cast.properties[player.slot][Property::OnFloor] = 0;
    }
    stage.stops.clear();
    const Slot newcomer = whoWalksIn(world, stage);
    std::vector<Slot>& blocked = runtime.slots;
    const bool isFinite = moveFreely(cast, stage.movers, newcomer, blocked);
    if (blocked.empty() && newcomer == noSlot)
        return isFinite;

    MotionMemory& memory = runtime.motion;
    cast.footings.resize(cast.identities.size());
    memory.courses.resize(cast.identities.size());
    for (const Slot slot : blocked)
        memory.courses[slot] = {cast.properties[slot].position(), slot != newcomer, slot == newcomer};
    if (stage.hasSolids)
        followParents(world, stage);
    memory.obstacles.build(world, stage, runtime.troupes.of(world, stage, Trait::Solid));
    if (newcomer != noSlot)
        walkIn(runtime, stage);
    moveBlocked(runtime, stage, blocked);
    std::ranges::sort(stage.stops);
    stage.stops.erase(std::ranges::unique(stage.stops).begin(), stage.stops.end());
    return isFinite && newcomer == noSlot && !stage.hasAttachments &&
           std::ranges::all_of(blocked, [&](Slot slot) { return hasFiniteMotion(cast.properties[slot]); });
}

} // namespace footlight
