#include "engine/sim/space/way_out.h"

#include "engine/sim/space/path_finder.h"

namespace footlight {
namespace {

double areaOf(const Box& box) {
    return box.empty() ? 0 : box.width() * box.height();
}

/// The obstacle that the box is deepest in, or else one that it would have had to cross.
const Obstacle* findBlocker(const Box& box, const Box& before, std::span<const Obstacle> obstacles) {
    const Obstacle* deepest = nullptr;
    double most = -1;
    for (const Obstacle& obstacle : obstacles) {
        const Box& other = obstacle.box;
        if (!isInside(box, other))
            continue;
        const double area = areaOf({std::max(box.left, other.left), std::max(box.top, other.top),
                                    std::min(box.right, other.right), std::min(box.bottom, other.bottom)});
        if (area > most) {
            most = area;
            deepest = &obstacle;
        }
    }
    if (deepest)
        return deepest;
    // The largest box that fits in both must be able to slide from the one to the other.
    Box core;
    Vec2 from;
    Vec2 to;
    for (const Axis* axis : {&across, &down}) {
        const double size = core.*axis->high = std::min(axis->sizeOf(box), axis->sizeOf(before));
        from.*axis->of = std::max(before.*axis->low, std::min(box.*axis->low, before.*axis->high - size));
        to.*axis->of = std::max(box.*axis->low, std::min(from.*axis->of, box.*axis->high - size));
    }
    const auto crossed = std::ranges::find_if(obstacles, [&](const Obstacle& obstacle) {
        return !isInside(before, obstacle.box) &&
               passesThrough(from, to, grownBy(obstacle.box, core).grown(-contactSlack));
    });
    return crossed == obstacles.end() ? nullptr : &*crossed;
}

} // namespace

std::optional<Vec2> findWayOut(const Box& box, const Box& before, const Box& bounds,
                               std::span<const Obstacle> obstacles) {
    // Each move that fails suggests four more, one past each side of what was in the way.
    constexpr std::size_t mostTries = 48;
    std::array<Vec2, 4 * mostTries + 1> moves;
    std::size_t count = 1;
    const auto rank = [](Vec2 move) { return std::tuple(move.x * move.x + move.y * move.y, move.y, move.x); };
    for (std::size_t tried = 0; tried < std::min(count, mostTries); ++tried) {
        const std::span left = std::span(moves).first(count).subspan(tried);
        std::swap(left[0], *std::ranges::min_element(left, {}, rank));
        const Vec2 move = left[0];
        const Obstacle* blocker = findBlocker(box.moved(move), before, obstacles);
        if (!blocker)
            return move;
        const Box barred = grownBy(blocker->box, box);
        for (const Vec2 next :
             {Vec2{move.x, barred.top}, {barred.left, move.y}, {barred.right, move.y}, {move.x, barred.bottom}}) {
            if (encloses(bounds.grown(contactSlack), box.moved(next)) &&
                std::count(moves.data(), moves.data() + count, next) == 0)
                moves[count++] = next;
        }
    }
    return std::nullopt;
}

std::optional<Box> clearPartOf(Box box, std::span<const Obstacle> obstacles) {
    for (const Obstacle& obstacle : obstacles) {
        const Box& other = obstacle.box;
        if (!isInside(box, other))
            continue;
        box = std::ranges::max(
            {Box{box.left, box.top, box.right, other.top}, Box{box.left, box.top, other.left, box.bottom},
             Box{other.right, box.top, box.right, box.bottom}, Box{box.left, other.bottom, box.right, box.bottom}},
            {}, areaOf);
        if (box.grown(-contactSlack).empty())
            return std::nullopt;
    }
    return box;
}

} // namespace footlight
