#include "engine/sim/space/slopes.h"

namespace footlight {
namespace {

/// The unbroken ground between a box's middle and one of its sides.
struct Hillside {
    double crest = std::numeric_limits<double>::infinity(); ///< How high it rises, if it does.
    Box foot{}; ///< A ramp that begins in the air, and bears the box on its tip.

    /// `way` is 1 for the right side and -1 for the left. It changes the order of the obstacles.
    Hillside(const Box& box, double way, std::span<Obstacle> obstacles) {
        const double middle = box.centre().x;
        const double side = way > 0 ? box.right : box.left;
        const Wedge rising = way > 0 ? Wedge::BottomRight : Wedge::BottomLeft;
        const auto edgeOf = [way](const Obstacle& obstacle) {
            return way > 0 ? obstacle.box.left : obstacle.box.right;
        };
        const auto isBeside = [&](double x) { return (x - middle) * way > 0 && (side - x) * way > 0; };
        const auto spans = [](const Obstacle& obstacle, double x) {
            return x >= obstacle.box.left - contactSlack && x <= obstacle.box.right + contactSlack;
        };
        // Those that the ground has been followed to gather at the front.
        std::size_t reached = 0;
        std::size_t followed = 0;
        const auto reach = [&](const auto& isReached) {
            for (std::size_t i = reached; i < obstacles.size(); ++i) {
                if (isReached(obstacles[i]))
                    std::swap(obstacles[reached++], obstacles[i]);
            }
        };
        const auto follow = [&] {
            for (; followed < reached; ++followed) {
                const Obstacle& ground = obstacles[followed];
                if (ground.wedge == rising)
                    crest = std::min(crest, ground.topAt(side));
                reach([&](const Obstacle& next) {
                    const double edge = edgeOf(next);
                    return isBeside(edge) && spans(ground, edge) &&
                           std::fabs(next.topAt(edge) - ground.topAt(edge)) <= contactSlack;
                });
            }
        };
        reach([&](const Obstacle& ground) {
            const bool mayHaveSunk = ground.isRamp() && !ground.topOnly && ground.box.bottom > box.top + contactSlack;
            return spans(ground, middle) && (mayHaveSunk || ground.topAt(middle) >= box.bottom - contactSlack);
        });
        follow();
        const Obstacle* tip = nullptr;
        for (const Obstacle& ramp : obstacles.subspan(reached)) {
            if (ramp.wedge == rising && isBeside(edgeOf(ramp)) && ramp.box.bottom >= box.bottom - contactSlack &&
                ramp.box.bottom <= crest + contactSlack &&
                (!tip ||
                 std::pair(edgeOf(ramp) * way, ramp.box.bottom) < std::pair(edgeOf(*tip) * way, tip->box.bottom)))
                tip = &ramp;
        }
        if (!tip)
            return;
        foot = tip->box;
        reach([this](const Obstacle& ramp) { return ramp.box == foot; });
        follow();
    }

    bool hides(const Obstacle& obstacle, double middle) const {
        return obstacle.topAt(middle) >= crest - contactSlack && obstacle.box != foot;
    }
};

} // namespace

void levelFor(const Box& box, std::vector<Obstacle>& obstacles) {
    if (std::ranges::all_of(obstacles, [](const Obstacle& obstacle) { return obstacle.wedge == Wedge::None; }))
        return;
    const double middle = box.centre().x;
    const Hillside left(box, -1, obstacles);
    const Hillside right(box, 1, obstacles);
    std::erase_if(obstacles, [&](const Obstacle& obstacle) {
        return (obstacle.box.right < middle && left.hides(obstacle, middle)) ||
               (obstacle.box.left > middle && right.hides(obstacle, middle));
    });
    for (Obstacle& obstacle : obstacles) {
        if (obstacle.isOverhang())
            obstacle.box = obstacle.reachingInto(box);
        obstacle.box.top = obstacle.topAt(middle);
        obstacle.wedge = Wedge::None;
    }
}

} // namespace footlight
