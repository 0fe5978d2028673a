#include "engine/sim/space/arrival.h"

#include "engine/sim/space/body.h"
#include "engine/sim/space/doorway.h"
#include "engine/sim/space/portals.h"
#include "engine/sim/space/strides.h"
#include "engine/sim/space/way_out.h"

namespace footlight {
namespace {

/// The least that a traveller comes in by, in pixels a tick.
constexpr double pace = 1;

double offsetIn(const Doorway& doorway, double room, const std::optional<PlaceInDoorway>& place) {
    if (place && place->upright == doorway.upright) {
        if (std::fabs(place->room - room) <= contactSlack)
            return std::clamp(place->offset, std::min(room, 0.0), std::max(room, 0.0));
        if (place->room > contactSlack && room > 0)
            return std::clamp(place->offset / place->room, 0.0, 1.0) * room;
    }
    return doorway.upright ? room : room / 2;
}

class Newcomer {
public:
    Newcomer(Runtime& runtime, Stage& stage, Slot slot)
        : body_(runtime, stage, slot, shapeOf(*runtime.world, slot)), row_(body_.row),
          portal_(*portalOf(body_.world, stage, slot)), doorway_(portal_), blocked_(row_.is(Property::Blocked)),
          locked_(stage.lockedPortals[body_.world.cast.extrasOf(slot)->portal]) {
        body_.openDoor = locked_ ? doorway_.door : Box();
    }

    void walk() {
        const Vec2 from = row_.position();
        if (blocked_)
            stepAside();
        else
            row_[doorway_.sideways.position] += doorway_.within(body_.box(), row_[doorway_.sideways.velocity]);
        stepIn();
        body_.stage.arrival.walkingIn &= wayLeft() > contactSlack;
        if (blocked_) {
            body_.settle();
            noteStride(body_.runtime, body_.slot, from);
        } else if (isSolid(row_)) {
            body_.index.refile(body_.slot);
        }
    }

private:
    double overhang() const {
        return doorway_.overhangOf(body_.box(), body_.world.game->scenes[body_.stage.scene.index()].size);
    }

    /// It must come into the room, or clear of the whole door if it cannot stay in that.
    double wayLeft() {
        const Box box = body_.box();
        const auto isInWay = [&](const Obstacle& obstacle) {
            return !obstacle.topOnly && !goesWith(body_.world.cast, obstacle.solid, body_.slot) &&
                   isInside(box, obstacle.box);
        };
        const bool mustClearDoor = blocked_ && (locked_ || std::ranges::any_of(body_.index.around(box), isInWay));
        return mustClearDoor ? doorway_.frontOf(box) + doorway_.through.sizeOf(doorway_.door) : overhang();
    }

    /// Outside there may be no walls, so it is stopped by those that it will have beside it once it is in.
    void stepAside() {
        const Axis& axis = doorway_.sideways;
        const Box shape = body_.shape;
        const bool hidden = doorway_.hidesAllOf(body_.box());
        body_.shape = shape.moved(doorway_.through.vector(-doorway_.outward * std::max(0.0, overhang())));
        if (hidden) {
            const Box box = body_.box();
            Box lane = box;
            lane.*axis.low = std::min(box.*axis.low, doorway_.door.*axis.low);
            lane.*axis.high = std::max(box.*axis.high, doorway_.door.*axis.high);
            std::vector<Obstacle>& obstacles = body_.runtime.motion.heeded;
            obstacles.clear();
            std::ranges::copy_if(body_.index.around(lane), std::back_inserter(obstacles),
                                 [&](const Obstacle& obstacle) { return !obstacle.topOnly && body_.heeds(obstacle); });
            row_[axis.position] += findWayOut(box, box, lane, obstacles).value_or(Vec2()).*axis.of;
        }
        body_.drive(axis, doorway_.within(body_.box(), row_[axis.velocity]));
        body_.shape = shape;
    }

    void stepIn() {
        const Axis& axis = doorway_.through;
        const double inward = -doorway_.outward;
        const double assigned = (row_.position() - body_.world.cast.previous[body_.slot]).*axis.of * inward;
        const double help = std::min((row_.is(Property::Visible) ? pace : 0) - assigned, wayLeft());
        double& speed = row_[axis.velocity];
        const double distance = std::max(speed * inward, help) * inward;
        const double goal = row_[axis.position] + distance;
        // Gravity must not gather a speed that it is not let fall at.
        if (axis.isUpright() && speed * inward < 0 && row_[Property::Gravity] * inward < 0)
            speed = 0;
        if (!blocked_) {
            row_[axis.position] = goal;
        } else if (body_.slide(axis, distance)) {
            if (wayLeft() > contactSlack)
                beHeldUp(goal);
            else
                speed *= -row_[Property::Bounce];
        }
    }

    void beHeldUp(double goal) {
        const Axis& axis = doorway_.through;
        if (locked_ || !portal_.to) {
            // With no way back, it is better to go through something than to be shut out.
            const double left = (goal - row_[axis.position]) * -doorway_.outward;
            row_[axis.position] -= std::min(left, pace) * doorway_.outward;
            return;
        }
        body_.stage.arrival.walkingIn = false;
        if (const Box box = body_.box(); doorway_.frontOf(box) > axis.sizeOf(box) / 2) {
            row_[axis.position] -= doorway_.backOf(box) * doorway_.outward;
            body_.world.cast.needExtras(body_.slot).beyondPortal = false;
        }
    }

    Body body_;
    PropertyRow& row_;
    const Portal& portal_;
    Doorway doorway_;
    bool blocked_;
    bool locked_;
};

} // namespace

PlaceInDoorway PlaceInDoorway::of(const Portal& portal, const Box& box) {
    const Doorway doorway(portal);
    const Axis& axis = doorway.sideways;
    return {doorway.upright, box.*axis.low - doorway.door.*axis.low, axis.sizeOf(doorway.door) - axis.sizeOf(box)};
}

void emerge(WorldState& world, Slot slot, Symbol portal, std::optional<PlaceInDoorway> place) {
    Stage& stage = world.stageOf(slot);
    const std::vector<Portal>& portals = world.game->scenes[stage.scene.index()].portals;
    const auto found = std::ranges::find(portals, portal, &Portal::symbol);
    if (found == portals.end())
        fault("the scene '%1' has no portal '%2'"_msg(world.game->nameOf(stage.scene), world.code->symbols[portal]));
    const Doorway doorway(*found);
    const Axis& sideways = doorway.sideways;
    const Box shape = shapeOf(world, slot);
    PropertyRow& row = world.cast.properties[slot];
    row[doorway.through.position] =
        doorway.edge - shape.*(doorway.outward > 0 ? doorway.through.low : doorway.through.high);
    row[sideways.position] = doorway.door.*sideways.low - shape.*sideways.low +
                             offsetIn(doorway, PlaceInDoorway::of(*found, shape).room, place);
    world.cast.previous[slot] = row.position();
    Extras& extras = world.cast.needExtras(slot);
    extras.portal = static_cast<int>(found - portals.begin());
    extras.beyondPortal = true;
    if (isTraveller(world, slot))
        stage.arrival = {world.cast.idOf(slot), portal, true};
}

Slot whoWalksIn(const WorldState& world, Stage& stage) {
    Arrival& arrival = stage.arrival;
    if (!arrival.walkingIn)
        return noSlot;
    const Slot slot = arrival.traveller.slot;
    const Portal* portal = world.cast.exists(arrival.traveller) ? portalOf(world, stage, slot) : nullptr;
    // A cue may have put it somewhere else.
    arrival.walkingIn = portal && portal->symbol == arrival.portal && Doorway(*portal).holds(boxOf(world, slot));
    return arrival.walkingIn ? slot : noSlot;
}

void walkIn(Runtime& runtime, Stage& stage) {
    Newcomer(runtime, stage, stage.arrival.traveller.slot).walk();
}

} // namespace footlight
