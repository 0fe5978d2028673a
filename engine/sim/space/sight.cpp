#include "engine/sim/space/sight.h"

#include "engine/sim/space/solids_near.h"

namespace footlight {
namespace {

bool crosses(Vec2 from, Vec2 to, const Obstacle& obstacle) {
    double enter = 0;
    double leave = 1;
    for (const Axis* axis : {&across, &down}) {
        const double low = obstacle.box.*axis->low - from.*axis->of;
        const double high = obstacle.box.*axis->high - from.*axis->of;
        if (const double distance = (to - from).*axis->of; distance != 0) {
            enter = std::max(enter, std::min(low / distance, high / distance));
            leave = std::min(leave, std::max(low / distance, high / distance));
        } else if (low > 0 || high < 0) {
            return false;
        }
    }
    const auto isFilledAt = [&](double share) {
        const Vec2 point = from + (to - from) * share;
        return obstacle.wedge == Wedge::None || (point.y > obstacle.slopeAt(point.x)) == obstacle.isRamp();
    };
    return enter < leave && (isFilledAt(enter) || isFilledAt(leave));
}

/// Two lines, a hair to each side of the true one. So sight runs along a wall, but not along the seam of two tiles.
class Gaze {
public:
    Gaze(Runtime& runtime, Vec2 from, Vec2 to) : runtime_(runtime), from_(from), to_(to) {
        constexpr double hair = 1e-5;
        aside_ = Vec2{from.y - to.y, to.x - from.x} * (hair / (to - from).length());
    }

    bool isClear() const { return !leftHidden_ || !rightHidden_; }

    void meet(const Obstacle& obstacle) {
        leftHidden_ |= !obstacle.topOnly && crosses(from_ - aside_, to_ - aside_, obstacle);
        rightHidden_ |= !obstacle.topOnly && crosses(from_ + aside_, to_ + aside_, obstacle);
    }

    /// A long line is halved until its parts cover few tiles, so that the cost grows only with its length.
    void meet(Slot solid, Vec2 start, Vec2 end) {
        const WorldState& world = *runtime_.world;
        const Box area = Box{start.x, start.y, start.x, start.y}.united({end.x, end.y, end.x, end.y}).grown(1e-4);
        const long long cells = tilesOf(world, solid) ? cellsUnder(world, solid, area).size().area() : 0;
        runtime_.spendSearches(static_cast<std::size_t>(std::min(cells, 16LL)) + 1);
        if (cells <= 16 || (end - start).length() < 1) {
            forEachObstacleOf(world, solid, area, [&](const Obstacle& obstacle) { meet(obstacle); });
            return;
        }
        const Vec2 halfway = start * 0.5 + end * 0.5;
        meet(solid, start, halfway);
        if (isClear())
            meet(solid, halfway, end);
    }

private:
    Runtime& runtime_;
    Vec2 from_;
    Vec2 to_;
    Vec2 aside_;
    bool leftHidden_ = false;
    bool rightHidden_ = false;
};

} // namespace

bool canSee(Runtime& runtime, Slot viewer, Slot target) {
    const WorldState& world = *runtime.world;
    const Stage& stage = world.stageOf(viewer);
    const Vec2 from = boxOf(world, viewer).centre();
    const Vec2 to = boxOf(world, target).centre();
    const double distance = (to - from).length();
    if (world.cast.identities[target].stage != stage.id || !std::isfinite(distance))
        return false;
    if (distance == 0)
        return true;
    Gaze gaze(runtime, from, to);
    forEachWall(world, stage, [&](const Box& wall) { gaze.meet({wall}); });
    const Box reach = Box{from.x, from.y, from.x, from.y}.united({to.x, to.y, to.x, to.y});
    forEachSolidNear(runtime, stage, reach, [&](Slot solid) {
        if (solid != viewer && solid != target && gaze.isClear())
            gaze.meet(solid, from, to);
    });
    return gaze.isClear();
}

} // namespace footlight
