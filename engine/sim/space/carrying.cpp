#include "engine/sim/space/carrying.h"

#include "engine/sim/space/fitting.h"
#include "engine/sim/space/slopes.h"

namespace footlight {
namespace {

using Shove = MotionMemory::Shove;

/// Pushes the loose solids that are in a solid's way, and those in theirs, as far as they will go.
void makeWay(Body& first, const Axis& axis, double distance, Slot pusher) {
    Runtime& runtime = first.runtime;
    WorldState& world = first.world;
    const bool forwards = distance > 0;
    const double sign = forwards ? 1 : -1;
    std::vector<Shove>& coming = runtime.motion.comingShoves;
    std::vector<Shove>& shoves = runtime.motion.shoves;
    // Nearest first, so that each has heard from all that push it before it passes the longest shove on.
    const auto isLater = [](const Shove& a, const Shove& b) {
        return std::tuple(a.edge, a.slot, -a.distance, a.by) > std::tuple(b.edge, b.slot, -b.distance, b.by);
    };
    const auto lookAhead = [&](Slot slot, const Box& box, double length) {
        if (world.cast.properties[slot].solidity() == Solidity::Top && (!axis.isUpright() || forwards))
            return;
        for (const Obstacle& other : first.index.around(box.united(box.moved(axis.vector(sign * length))))) {
            const double gap = axis.gap(box, other.box, forwards);
            if (other.solid == noSlot || other.solid == slot || other.solid == first.slot || other.solid == pusher ||
                !isLoose(world.cast.properties[other.solid]) || tilesOf(world, other.solid) ||
                !axis.linesUp(box, other.box) || gap < -contactSlack || gap >= length - contactSlack)
                continue;
            coming.push_back(
                {forwards ? other.box.*axis.low : -(other.box.*axis.high), other.solid, length - gap, slot});
            std::ranges::push_heap(coming, isLater);
        }
    };
    shoves.clear();
    lookAhead(first.slot, first.box(), std::fabs(distance));
    while (!coming.empty()) {
        std::ranges::pop_heap(coming, isLater);
        const Shove shove = coming.back();
        coming.pop_back();
        if (!shoves.empty() && std::pair(shove.edge, shove.slot) <= std::pair(shoves.back().edge, shoves.back().slot))
            continue;
        shoves.push_back(shove);
        lookAhead(shove.slot, roomTakenBy(world, shove.slot).moved(world.cast.properties[shove.slot].position()),
                  shove.distance);
    }
    for (; !shoves.empty(); shoves.pop_back()) {
        const Shove& shove = shoves.back();
        const MotionMemory::Course& course = runtime.motion.courses[shove.slot];
        // A box that has just changed may be in a wall, which would then not stop it.
        Body body(runtime, first.stage, shove.slot,
                  course.waiting ? BoxChange(world, shove.slot, course.start).startingShape()
                                 : roomTakenBy(world, shove.slot));
        body.slide(axis, sign * shove.distance, shove.by);
        body.noteStop(shove.by, axis, !forwards);
        if (course.waiting)
            body.index.refile(shove.slot);
        else
            body.settle();
    }
}

/// Whether an assignment has put a solid somewhere else altogether, as when it wraps round the scene.
bool hasLeapt(const Runtime& runtime, Slot solid) {
    constexpr double longestStep = 64;
    const WorldState& world = *runtime.world;
    const PropertyRow& row = world.cast.properties[solid];
    const Vec2 assigned = row.is(Property::Blocked) ? runtime.motion.courses[solid].start
                                                    : row.position() - Vec2{row[Property::Vx], row[Property::Vy]};
    const Vec2 jump = assigned - world.cast.previous[solid];
    return std::ranges::any_of(std::array{&across, &down}, [&](const Axis* axis) {
        const double length = std::fabs(jump.*axis->of);
        return length > longestStep && length > axis->sizeOf(shapeOf(world, solid));
    });
}

class Follower {
public:
    explicit Follower(Body& body) : body_(body), start_(body.runtime.motion.courses[body.slot].start) {}

    Handling follow() {
        std::vector<Slot>& moved = body_.runtime.motion.solids;
        const Box began = body_.shape.moved(start_);
        const std::span obstacles = body_.obstaclesFor(began, began.united(body_.box()).grown(1));
        moved.assign(body_.index.movedSolids().begin(), body_.index.movedSolids().end());
        std::erase_if(moved, [&](Slot solid) { return goesWith(body_.world.cast, solid, body_.slot); });
        if (chooseFloor(began, obstacles, moved)) {
            const Vec2 shift = body_.index.shiftOf(handling_.floor);
            // Rising first, it is clear of whatever else has risen beside it.
            beCarried(shift.y < 0 ? down : across, shift);
            beCarried(shift.y < 0 ? across : down, shift);
        }
        for (const Slot solid : moved) {
            const Vec2 shift = body_.index.shiftOf(solid);
            if ((solid != handling_.floor || tilesOf(body_.world, solid)) && !hasLeapt(body_.runtime, solid)) {
                bePushed(across, solid, shift);
                bePushed(down, solid, {0, shift.y});
            }
        }
        return handling_;
    }

private:
    /// Those that it heeds of one solid's, as the plain boxes that they are for it while it has this box.
    std::span<const Obstacle> obstaclesOf(Slot solid, const Box& seenFrom, const Box& area) {
        std::vector<Obstacle>& obstacles = body_.runtime.motion.heeded;
        obstacles.clear();
        forEachObstacleOf(body_.world, solid, body_.index.hasSlopes() ? withGroundBeneath(area, seenFrom) : area,
                          [&](const Obstacle& obstacle) {
                              if (body_.heeds(obstacle))
                                  obstacles.push_back(obstacle);
                          });
        levelFor(seenFrom, obstacles);
        return obstacles;
    }

    /// It goes with whatever had most of its feet, and all that stands still counts as one. Says whether that moves.
    bool chooseFloor(const Box& began, std::span<const Obstacle> obstacles, std::span<const Slot> moved) {
        const auto footOn = [](const Box& mine, const Box& floor) {
            // A point has no width, but can stand.
            return down.isFlush(mine, floor, true)
                       ? std::min(mine.right, floor.right) - std::max(mine.left, floor.left) + contactSlack
                       : 0;
        };
        double widest = 0;
        for (const Obstacle& obstacle : obstacles) {
            const double foot = footOn(began, obstacle.box);
            if (foot > 0 && body_.heeds(obstacle) &&
                (obstacle.solid == noSlot || body_.index.shiftOf(obstacle.solid) == Vec2())) {
                widest += foot;
                handling_.floor = obstacle.solid;
            }
        }
        bool moves = false;
        for (const Slot solid : moved) {
            const Box mine = began.moved(body_.index.shiftOf(solid));
            double foot = 0;
            for (const Obstacle& floor : obstaclesOf(solid, mine, mine.grown(1)))
                foot += footOn(mine, floor.box);
            // A belt that lies level with the floor carries.
            if (foot > 0 && (moves ? foot > widest : foot > std::min(widest, began.width()) - 1e-3)) {
                widest = foot;
                handling_.floor = solid;
                moves = true;
            }
        }
        return moves;
    }

    void beCarried(const Axis& axis, Vec2 shift) {
        // A solid beside or beneath it may already have shoved it some of the way.
        const double distance = shift.*axis.of - (body_.row.position() - start_).*axis.of;
        if (distance * shift.*axis.of <= 0)
            return;
        const double lacking = giveWay(axis, distance, handling_.floor);
        if (axis.isUpright() && distance < 0)
            bePressed(axis, false, lacking, handling_.floor);
    }

    /// `rest` is what remains of the solid's shift when it starts along this axis.
    void bePushed(const Axis& axis, Slot solid, Vec2 rest) {
        const double distance = rest.*axis.of;
        const bool forwards = distance > 0;
        if (distance == 0)
            return;
        const Box mine = body_.box();
        // Having been carried, it may now be where the solid was, without ever having been in its way.
        const Box began = body_.shape.moved(start_);
        double push = 0;
        const Box seenFrom = axis.isUpright() ? mine.moved(rest) : began.moved(rest);
        for (const Obstacle& now : obstaclesOf(solid, seenFrom, mine.united(mine.moved(rest)))) {
            const Box before = now.box.moved(Vec2() - rest);
            const double gap = axis.gap(before, mine, forwards);
            if (now.stops(axis, !forwards) && axis.linesUp(before, axis.isUpright() ? mine : began) &&
                std::min(gap, axis.gap(before, began, forwards)) >= -contactSlack)
                push = std::max(push, std::fabs(distance) - gap);
        }
        if (push <= contactSlack)
            return;
        bePressed(axis, forwards, giveWay(axis, forwards ? push : -push, solid), solid);
        body_.noteStop(solid, axis, !forwards);
    }

    /// Says by how much it fell short.
    double giveWay(const Axis& axis, double distance, Slot solid) {
        if (isSolid(body_.row))
            makeWay(body_, axis, distance, solid);
        const double goal = body_.row[axis.position] + distance;
        body_.slide(axis, distance, solid);
        return std::fabs(goal - body_.row[axis.position]);
    }

    void bePressed(const Axis& axis, bool forwards, double depth, Slot solid) {
        if (depth <= contactSlack)
            return;
        const double spare = std::max(0.0, axis.sizeOf(body_.shape) - flattest);
        if (forwards)
            body_.shape.*axis.low += std::min(depth, spare);
        else
            body_.shape.*axis.high -= std::min(depth, spare);
        handling_.presser = solid;
        handling_.pressedAlong = &axis;
        handling_.flattened |= depth > spare;
    }

    Body& body_;
    Vec2 start_;
    Handling handling_;
};

} // namespace

void makeWayForJump(Body& body, const Box& before, Vec2 jump) {
    const Box shape = std::exchange(body.shape, before);
    for (const Axis* axis : {&across, &down}) {
        if (const double distance = jump.*axis->of; distance != 0) {
            makeWay(body, *axis, distance, noSlot);
            body.shape = body.shape.moved(axis->vector(distance));
        }
    }
    body.shape = shape;
}

Handling followSolids(Body& body) {
    return Follower(body).follow();
}

} // namespace footlight
