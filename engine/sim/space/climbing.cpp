#include "engine/sim/space/climbing.h"

#include "engine/sim/space/slopes.h"

namespace footlight {
namespace {

/// Near a slope it goes in steps that rise by a pixel at most: first up or down, and then across.
class Climber {
public:
    Climber(Body& body, double distance, Slot pusher)
        : body_(body), pusher_(pusher), way_(distance > 0 ? 1 : -1), goal_(body.row[Property::X] + distance),
          falls_(body.row[Property::Gravity] > 0 && body.row[Property::Vy] >= 0) {}

    bool slide() {
        for (double stride = 16;;) {
            const double left = (goal_ - body_.row[Property::X]) * way_;
            const double length = std::min(left, stride);
            const double steepness = steepnessAhead(length);
            if (steepness > 0 && length > 1) {
                stride = 1;
                continue;
            }
            const double before = body_.row[Property::X];
            if (steepness > 0 ? step(std::min(length, 1 / std::max(steepness, 1.0)), steepness)
                              : goAcross(length, body_.box()))
                return true;
            if (body_.row[Property::X] == before || (goal_ - body_.row[Property::X]) * way_ <= contactSlack) {
                body_.row[Property::X] = goal_;
                return false;
            }
            stride = steepness > 0 ? 1 : 2 * stride;
        }
    }

private:
    bool heeds(const Obstacle& obstacle) const {
        return body_.heeds(obstacle) && (pusher_ == noSlot || obstacle.solid != pusher_);
    }

    Box sweep(const Box& box, double length) const { return box.united(box.moved({way_ * length, 0})).grown(1); }

    /// Of the steepest slope that it may touch; 0 if there is none.
    double steepnessAhead(double length) {
        const Box area = sweep(body_.box(), length);
        const std::span obstacles = body_.index.around(withGroundBeneath(area, body_.shape));
        body_.runtime.spendSearches(obstacles.size() + 1);
        double steepness = 0;
        for (const Obstacle& obstacle : obstacles) {
            if (obstacle.wedge != Wedge::None && heeds(obstacle) &&
                obstacle.box.overlaps(withGroundBeneath(area, body_.shape)))
                steepness = std::max(steepness, obstacle.box.height() / obstacle.box.width());
        }
        return std::min<double>(steepness, steepestSlope);
    }

    /// `seenFrom` is the box for which slopes are levelled.
    bool goAcross(double length, const Box& seenFrom) {
        return body_.slideAmong(body_.obstaclesFor(seenFrom, sweep(body_.box(), length), pusher_), across,
                                way_ * length, pusher_);
    }

    /// What it would first meet within this distance up or down, if anything.
    std::optional<Obstacle> blockerWithin(double distance) {
        const Box mine = body_.box();
        const bool downward = distance >= 0;
        std::optional<Obstacle> first;
        double nearest = std::fabs(distance);
        for (const Obstacle& obstacle : body_.obstaclesFor(mine, mine.grown(nearest + 1), pusher_)) {
            const double gap = down.gap(mine, obstacle.box, downward);
            if (heeds(obstacle) && obstacle.stops(down, downward) && down.linesUp(mine, obstacle.box) &&
                gap >= -contactSlack && gap < nearest) {
                nearest = gap;
                first = obstacle;
            }
        }
        return first;
    }

    /// One that a box would be in, and that reaches between the sides of another.
    std::optional<Obstacle> obstacleAround(const Box& box, const Box& other) {
        for (const Obstacle& obstacle : body_.obstaclesFor(box, box, pusher_)) {
            if (!obstacle.topOnly && isInside(box, obstacle.box) && down.linesUp(other, obstacle.box))
                return obstacle;
        }
        return std::nullopt;
    }

    struct Shift {
        double y = 0;
        std::optional<Obstacle> blocker{};
    };

    /// How far down it must go to take a step that rises or falls by `most` at most.
    Shift shiftFor(double length, double most) {
        const Box mine = body_.box();
        const Box ahead = mine.moved({way_ * length, 0});
        const Box middles{std::min(mine.centre().x, ahead.centre().x), 0, std::max(mine.centre().x, ahead.centre().x),
                          0};
        const std::span obstacles = body_.index.around(sweep(mine, length));
        double rise = 0;
        double dip = 0;
        for (const Obstacle& obstacle : obstacles) {
            if (obstacle.isRamp() && heeds(obstacle) && middles.right >= obstacle.box.left &&
                middles.left <= obstacle.box.right) {
                if (const double depth = mine.bottom - obstacle.reachingInto(middles).top; depth <= most)
                    rise = std::max(rise, depth);
            } else if (obstacle.isOverhang() && !obstacle.topOnly && heeds(obstacle) &&
                       down.linesUp(ahead, obstacle.box)) {
                if (const double depth = obstacle.reachingInto(ahead).bottom - mine.top; depth <= most)
                    dip = std::max(dip, depth);
            }
        }
        const double y = rise > contactSlack ? -rise : dip > contactSlack ? dip : 0;
        // What it is already over or beneath has no side to stop it.
        if (const std::optional<Obstacle> around = obstacleAround(ahead.moved({0, y}), mine);
            around && !obstacleAround(mine, mine))
            return {y, around};
        return {y, y == 0 ? std::nullopt : blockerWithin(y - (y > 0 ? contactSlack : -contactSlack))};
    }

    /// Says whether something stopped it.
    bool step(double length, double steepness) {
        constexpr double shortest = 1.0 / 256;
        const double most = length * steepness + 2 * contactSlack;
        const bool stands = falls_ && blockerWithin(2 * contactSlack);
        Shift shift = shiftFor(length, most);
        const std::optional<Obstacle> ceiling = shift.blocker;
        while (shift.blocker && length > shortest) {
            length /= 2;
            shift = shiftFor(length, most);
        }
        if (shift.blocker) {
            body_.noteStop(*ceiling, across, way_ > 0);
            body_.heldBack = true;
            return true;
        }
        const double level = body_.row[Property::Y];
        body_.row[Property::Y] += shift.y;
        const bool stopped = goAcross(length, body_.box().moved({way_ * length, 0}));
        // A step that a wall cuts short has risen too far.
        if (stands || (shift.y < 0 && (stopped || falls_))) {
            if (const std::optional<Obstacle> floor = blockerWithin(most))
                body_.row[Property::Y] = floor->box.top - body_.shape.bottom;
        } else if (shift.y > 0 && stopped) {
            const std::optional<Obstacle> above = blockerWithin(-shift.y);
            body_.row[Property::Y] = above ? above->box.bottom - body_.shape.top : level;
        }
        return stopped;
    }

    Body& body_;
    Slot pusher_;
    double way_; ///< 1 or -1.
    double goal_;
    bool falls_;
};

} // namespace

bool slideOverSlopes(Body& body, double distance, Slot pusher) {
    return Climber(body, distance, pusher).slide();
}

} // namespace footlight
