#include "engine/sim/path_finder.h"

#include "engine/base/limits.h"

#include <array>
#include <cstdint>
#include <limits>
#include <queue>

namespace footlight {
namespace {

constexpr double slack = 1e-7;

bool isClear(Vec2 from, Vec2 to, std::span<const Box> obstacles) {
    return std::ranges::none_of(obstacles, [&](const Box& box) { return passesThrough(from, to, box.grown(-slack)); });
}

/// The lines through every edge of every box. Any way between boxes can be made along them, and the nearest free
/// point to the goal is always a crossing.
class Lattice {
public:
    Lattice(Vec2 from, Vec2 to, std::span<const Box> obstacles) : xs_{from.x, to.x}, ys_{from.y, to.y} {
        for (const Box& box : obstacles) {
            xs_.insert(xs_.end(), {box.left, box.right});
            ys_.insert(ys_.end(), {box.top, box.bottom});
        }
        for (std::vector<double>* lines : {&xs_, &ys_}) {
            std::ranges::sort(*lines);
            lines->erase(std::ranges::unique(*lines).begin(), lines->end());
        }
    }

    std::size_t size() const { return xs_.size() * ys_.size(); }
    std::size_t nodeAt(Vec2 point) const { return lineOf(ys_, point.y) * xs_.size() + lineOf(xs_, point.x); }
    Vec2 pointOf(std::size_t node) const { return {xs_[node % xs_.size()], ys_[node / xs_.size()]}; }

    void block(std::span<const Box> obstacles) {
        blocked_.assign(size(), 0);
        for (const Box& box : obstacles) {
            const std::size_t left = lineOf(xs_, box.left);
            const std::size_t right = lineOf(xs_, box.right);
            const std::size_t top = lineOf(ys_, box.top);
            const std::size_t bottom = lineOf(ys_, box.bottom);
            for (std::size_t y = top; y < bottom; ++y) {
                for (std::size_t x = left; x < right; ++x)
                    blocked_[y * xs_.size() + x] |= cell | (y > top ? rightward : 0) | (x > left ? downward : 0);
            }
        }
    }

    void forEachNeighbour(std::size_t node, auto&& visit) const {
        const std::size_t width = xs_.size();
        const bool hasLeft = node % width > 0;
        const bool hasRight = node % width + 1 < width;
        const bool hasAbove = node >= width;
        const bool hasBelow = node + width < size();
        const auto step = [&](bool exists, std::size_t target, std::size_t over, int barrier) {
            if (exists && (blocked_[over] & barrier) == 0)
                visit(target);
        };
        step(hasRight, node + 1, node, rightward);
        step(hasLeft, node - 1, node - 1, rightward);
        step(hasBelow, node + width, node, downward);
        step(hasAbove, node - width, node - width, downward);
        step(hasRight && hasBelow, node + width + 1, node, cell);
        step(hasLeft && hasBelow, node + width - 1, node - 1, cell);
        step(hasRight && hasAbove, node - width + 1, node - width, cell);
        step(hasLeft && hasAbove, node - width - 1, node - width - 1, cell);
    }

private:
    // What a box covers, of the lines and the cell that lie to the right of a crossing and below it.
    static constexpr int rightward = 1;
    static constexpr int downward = 2;
    static constexpr int cell = 4;

    static std::size_t lineOf(const std::vector<double>& lines, double at) {
        return static_cast<std::size_t>(std::ranges::lower_bound(lines, at) - lines.begin());
    }

    std::vector<double> xs_;
    std::vector<double> ys_;
    std::vector<std::uint8_t> blocked_;
};

/// A*, which ends at the goal or else remembers what came nearest. Last point first, the start included.
std::vector<Vec2> search(const Lattice& lattice, Vec2 from, Vec2 to) {
    const std::size_t start = lattice.nodeAt(from);
    const auto remaining = [&](std::size_t node) { return (lattice.pointOf(node) - to).length(); };
    std::vector<double> cost(lattice.size(), std::numeric_limits<double>::infinity());
    std::vector<std::uint32_t> cameFrom(lattice.size());
    std::vector<bool> closed(lattice.size());
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    cost[start] = 0;
    open.emplace(0, start);
    std::size_t best = start;
    while (!open.empty() && remaining(best) > 0) {
        const std::size_t node = open.top().second;
        open.pop();
        if (closed[node])
            continue;
        closed[node] = true;
        if (remaining(node) < remaining(best))
            best = node;
        lattice.forEachNeighbour(node, [&](std::size_t next) {
            const double total = cost[node] + (lattice.pointOf(next) - lattice.pointOf(node)).length();
            if (total < cost[next] && !closed[next]) {
                cost[next] = total;
                cameFrom[next] = static_cast<std::uint32_t>(node);
                open.emplace(total + remaining(next), next);
            }
        });
    }
    std::vector<Vec2> points{lattice.pointOf(best)};
    for (std::size_t node = best; node != start; node = cameFrom[node])
        points.push_back(lattice.pointOf(cameFrom[node]));
    return points;
}

/// Drops each point that the one before can see past.
void pullTight(std::vector<Vec2>& points, std::span<const Box> obstacles) {
    std::vector<Vec2> kept{points.front()};
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        if (!isClear(kept.back(), points[i + 1], obstacles))
            kept.push_back(points[i]);
    }
    kept.push_back(points.back());
    points = std::move(kept);
}

/// The nearest point that is in no box, for a walker that has grown, or been put, into one.
Vec2 wayOut(Vec2 from, std::span<const Box> obstacles) {
    const auto distance = [&](Vec2 point) { return (point - from).length(); };
    std::vector<Vec2> candidates{from};
    constexpr int mostTries = 64;
    for (int tries = 0; tries < mostTries; ++tries) {
        const auto nearest = std::ranges::min_element(candidates, {}, distance);
        const Vec2 point = *nearest;
        const auto box = std::ranges::find_if(obstacles, [&](const Box& b) { return passesThrough(point, point, b); });
        if (box == obstacles.end())
            return point;
        candidates.erase(nearest);
        for (const Vec2 edge :
             {Vec2{box->left, point.y}, {box->right, point.y}, {point.x, box->top}, {point.x, box->bottom}}) {
            if (distance(edge) > distance(point))
                candidates.push_back(edge);
        }
        if (candidates.empty())
            break;
    }
    return from;
}

} // namespace

bool passesThrough(Vec2 from, Vec2 to, const Box& box) {
    double enter = 0;
    double leave = 1;
    const auto crosses = [&](double start, double end, double low, double high) {
        if (std::max(start, end) <= low || std::min(start, end) >= high)
            return false;
        if (start != end) {
            const double a = (low - start) / (end - start);
            const double b = (high - start) / (end - start);
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        }
        return true;
    };
    return crosses(from.x, to.x, box.left, box.right) && crosses(from.y, to.y, box.top, box.bottom) && enter < leave;
}

std::optional<std::vector<Vec2>> findPath(Vec2 from, Vec2 to, std::span<const Box> obstacles) {
    if (isClear(from, to, obstacles))
        return std::vector{to};
    from = wayOut(from, obstacles);
    // The lattice grows with the square of its boxes, so only those that a way has run into take part.
    // A maze would need a round for each of its walls, so after a few rounds all take part.
    constexpr int mostRounds = 24;
    std::vector<Box> met;
    std::vector<Box> others(obstacles.begin(), obstacles.end());
    std::vector<Vec2> points{to, from};
    for (int round = 1;; ++round) {
        const std::size_t known = met.size();
        std::erase_if(others, [&](const Box& box) {
            const auto runsInto = [&](Vec2 a, Vec2 b) { return !isClear(a, b, {&box, 1}); };
            if (round < mostRounds && std::ranges::adjacent_find(points, runsInto) == points.end())
                return false;
            met.push_back(box);
            return true;
        });
        if (met.size() == known)
            return points;
        Lattice lattice(from, to, met);
        if (lattice.size() > limits::pathGridPoints)
            return std::nullopt;
        lattice.block(met);
        points = search(lattice, from, to);
        for (int pass = 0; pass < 2; ++pass) {
            pullTight(points, met);
            std::ranges::reverse(points);
        }
    }
}

} // namespace footlight
