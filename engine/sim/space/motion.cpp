#include "engine/sim/space/motion.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"

namespace footlight {
namespace {

/// Lets one piece of code serve for both directions of movement.
struct Axis {
    Property position;
    Property velocity;
    double Vec2::* of;
    double Box::* low;
    double Box::* high;
    double Box::* lowAcross;
    double Box::* highAcross;
    Side backward;
    Side forward;

    bool linesUp(const Box& a, const Box& b) const {
        return a.*lowAcross < b.*highAcross - contactSlack && a.*highAcross > b.*lowAcross + contactSlack;
    }
    /// How far `a` can move before it meets `b`. It is negative if it is already past the edge.
    double gap(const Box& a, const Box& b, bool forwards) const {
        return forwards ? b.*low - a.*high : a.*low - b.*high;
    }
    Vec2 vector(double distance) const {
        Vec2 result;
        result.*of = distance;
        return result;
    }
};

constexpr Axis across{Property::X, Property::Vx, &Vec2::x,   &Box::left, &Box::right,
                      &Box::top,   &Box::bottom, Side::Left, Side::Right};
constexpr Axis down{Property::Y, Property::Vy, &Vec2::y, &Box::top, &Box::bottom,
                    &Box::left,  &Box::right,  Side::Up, Side::Down};

bool isSolid(const PropertyRow& row) {
    return row.is(Property::Solid) && row.is(Property::Visible);
}

Vec2 shiftOf(const Cast& cast, Slot slot) {
    return cast.properties[slot].position() - cast.previous[slot];
}

/// Moves one blocked player among the obstacles in the runtime's broad phase.
class Mover {
public:
    Mover(Runtime& runtime, Stage& stage, Slot slot)
        : runtime_(runtime), world_(*runtime.world), stage_(stage), slot_(slot), row_(world_.cast.properties[slot]),
          shape_(shapeOf(world_, slot)) {}

    void followSolids() {
        bool carried = false;
        runtime_.broadPhase.query(box().grown(1), [&](std::uint32_t index) {
            const Slot solid = runtime_.obstacles[index].solid;
            const Vec2 shift = solid == noSlot || solid == slot_ ? Vec2() : shiftOf(world_.cast, solid);
            if (shift == Vec2())
                return;
            if (!carried && stoodOn(solid, shift)) {
                carried = true;
                slide(across, shift.x, solid);
                slide(down, shift.y, solid);
            } else {
                bePushed(across, solid, shift, shift);
                bePushed(down, solid, shift, {0, shift.y});
            }
        });
    }

    void moveByVelocity() {
        for (const Axis* axis : {&across, &down}) {
            double& speed = row_[axis->velocity];
            if (slide(*axis, speed, noSlot))
                speed *= -row_[Property::Bounce];
        }
    }

private:
    Box box() const { return shape_.moved(row_.position()); }

    bool stoodOn(Slot solid, Vec2 shift) const {
        const Box mine = box().moved(shift);
        bool stands = false;
        forEachBox(world_, solid, mine.grown(1), [&](const Box& floor) {
            stands |= down.linesUp(mine, floor) && std::fabs(down.gap(mine, floor, true)) <= contactSlack;
        });
        return stands;
    }

    /// `rest` is what remains of the solid's shift when it starts along this axis.
    void bePushed(const Axis& axis, Slot solid, Vec2 shift, Vec2 rest) {
        const double distance = shift.*axis.of;
        const bool forwards = distance > 0;
        if (distance == 0 ||
            (world_.cast.properties[solid].solidity() == Solidity::Top && (&axis != &down || forwards)))
            return;
        const Box mine = box();
        double push = 0;
        forEachBox(world_, solid, mine.united(mine.moved(rest)), [&](const Box& now) {
            const Box before = now.moved(Vec2() - rest);
            const double gap = axis.gap(before, mine, forwards);
            if (axis.linesUp(before, mine) && gap >= -contactSlack)
                push = std::max(push, std::fabs(distance) - gap);
        });
        if (push > contactSlack) {
            slide(axis, forwards ? push : -push, solid);
            noteStop(solid, axis, !forwards);
        }
    }

    void forEachInTheWay(const Axis& axis, double distance, Slot ignored, auto&& visit) const {
        const Box mine = box();
        const Box swept = mine.united(mine.moved(axis.vector(distance))).grown(contactSlack);
        const bool forwards = distance > 0;
        runtime_.broadPhase.query(swept, [&](std::uint32_t index) {
            const Obstacle& obstacle = runtime_.obstacles[index];
            const auto consider = [&](const Box& other) {
                const double gap = axis.gap(mine, other, forwards);
                if (axis.linesUp(mine, other) && gap >= -contactSlack && gap < std::fabs(distance) && !other.empty())
                    visit(obstacle.solid, gap, forwards ? other.*axis.low : other.*axis.high);
            };
            if (obstacle.solid == noSlot) {
                consider(obstacle.box);
            } else if (obstacle.solid != slot_ && obstacle.solid != ignored) {
                if (world_.cast.properties[obstacle.solid].solidity() == Solidity::Whole ||
                    (&axis == &down && forwards))
                    forEachBox(world_, obstacle.solid, swept, consider);
            }
        });
    }

    /// Says whether something stopped it.
    bool slide(const Axis& axis, double distance, Slot ignored) {
        if (distance == 0)
            return false;
        double nearest = std::fabs(distance);
        std::optional<double> face;
        forEachInTheWay(axis, distance, ignored, [&](Slot, double gap, double edge) {
            if (gap < nearest) {
                nearest = gap;
                face = edge;
            }
        });
        if (!face) {
            row_[axis.position] += distance;
            return false;
        }
        forEachInTheWay(axis, distance, ignored, [&](Slot solid, double gap, double) {
            if (gap <= nearest + contactSlack)
                noteStop(solid, axis, distance > 0);
        });
        row_[axis.position] = *face - (distance > 0 ? shape_.*axis.high : shape_.*axis.low);
        return true;
    }

    void noteStop(Slot solid, const Axis& axis, bool liesForward) {
        const Side normal = liesForward ? axis.backward : axis.forward;
        if (normal == Side::Up)
            row_[Property::OnFloor] = 1;
        const Cast& cast = world_.cast;
        stage_.stops.emplace_back(cast.idOf(slot_), contactWith(world_, solid, normal));
        if (solid != noSlot && row_.is(Property::Visible))
            stage_.stops.emplace_back(cast.idOf(solid),
                                      contactWith(world_, slot_, liesForward ? axis.forward : axis.backward));
    }

    Runtime& runtime_;
    WorldState& world_;
    Stage& stage_;
    Slot slot_;
    PropertyRow& row_;
    Box shape_;
};

/// Says whether any solid has moved, or will.
bool gatherObstacles(Runtime& runtime, const Stage& stage) {
    const WorldState& world = *runtime.world;
    runtime.obstacles.clear();
    forEachWall(world, stage, [&](const Box& wall) { runtime.obstacles.push_back({wall}); });
    double farthest = 0;
    for (const Slot slot : stage.hasSolids ? stage.turnOrder : std::span<const Slot>()) {
        const PropertyRow& row = world.cast.properties[slot];
        if (!isSolid(row))
            continue;
        const Vec2 shift = shiftOf(world.cast, slot);
        const Vec2 ahead = row.is(Property::Blocked) ? Vec2{row[Property::Vx], row[Property::Vy]} : Vec2();
        const Box box = boxOf(world, slot);
        runtime.obstacles.push_back({box.united(box.moved(Vec2() - shift)).united(box.moved(ahead)), slot});
        farthest = std::max(farthest, shift.length() + ahead.length());
    }
    runtime.broadPhase.clear();
    for (const Obstacle& obstacle : runtime.obstacles) {
        // A solid that is blocked itself may yet be carried or pushed by another.
        const bool isLoose = obstacle.solid != noSlot && world.cast.properties[obstacle.solid].is(Property::Blocked);
        runtime.broadPhase.add(isLoose ? obstacle.box.grown(farthest) : obstacle.box);
    }
    runtime.broadPhase.build();
    return farthest > 0;
}

} // namespace

void rememberPositions(WorldState& world, const Stage& stage) {
    for (const Slot slot : stage.turnOrder)
        world.cast.previous[slot] = world.cast.properties[slot].position();
}

Contact contactWith(const WorldState& world, Slot other, Side side) {
    if (other == noSlot)
        return {.name = world.code->wall, .side = side};
    const Identity& identity = world.cast.identities[other];
    return {world.cast.idOf(other), identity.name, side, identity.kind, identity.serial};
}

void move(Runtime& runtime, Stage& stage) {
    Cast& cast = runtime.world->cast;
    for (const auto& [player, stop] : stage.stops) {
        if (cast.holds(player))
            cast.properties[player.slot][Property::OnFloor] = 0;
    }
    stage.stops.clear();
    std::vector<Slot>& blocked = runtime.slots;
    blocked.clear();
    for (const Slot slot : stage.movers) {
        PropertyRow& row = cast.properties[slot];
        row[Property::Vy] += row[Property::Gravity];
        if (row.is(Property::Blocked)) {
            blocked.push_back(slot);
        } else {
            row[Property::X] += row[Property::Vx];
            row[Property::Y] += row[Property::Vy];
        }
    }
    if (blocked.empty())
        return;

    const bool solidsMove = gatherObstacles(runtime, stage);
    for (const bool solidsTurn : {true, false}) {
        for (const Slot slot : blocked) {
            if (isSolid(cast.properties[slot]) != solidsTurn)
                continue;
            Mover mover(runtime, stage, slot);
            if (solidsMove)
                mover.followSolids();
            mover.moveByVelocity();
        }
    }
    std::ranges::sort(stage.stops);
    stage.stops.erase(std::ranges::unique(stage.stops).begin(), stage.stops.end());
}

} // namespace footlight
