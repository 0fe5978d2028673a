#include "engine/sim/space/path_finder.h"

#include <limits>
#include <queue>

namespace footlight {
namespace {

constexpr double slack = 1e-7;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// A point, and the area that it is in.
struct Spot {
    Vec2 point;
    std::size_t area = 0;
};

/// Of spots that are as near as each other, it is the one towards `tieBreak`.
Spot nearestSpot(const FreeSpace& space, const std::vector<bool>& allowed, Vec2 wanted, Vec2 tieBreak) {
    Spot best{wanted};
    std::pair least{infinity, infinity};
    for (std::size_t area = 0; area < space.areas.size(); ++area) {
        const Box& box = space.areas[area].box;
        const Vec2 point{std::clamp(wanted.x, box.left, box.right), std::clamp(wanted.y, box.top, box.bottom)};
        if (const std::pair away{(point - wanted).length(), (point - tieBreak).length()};
            allowed[area] && away < least) {
            best = {point, area};
            least = away;
        }
    }
    return best;
}

std::vector<bool> reachableFrom(const FreeSpace& space, std::size_t start) {
    std::vector<bool> reached(space.areas.size());
    for (std::vector<std::size_t> pending{start}; !pending.empty();) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (reached[index])
            continue;
        reached[index] = true;
        const FreeSpace::Area& area = space.areas[index];
        for (std::size_t gate = area.firstLeftGate; gate < area.endLeftGate; ++gate)
            pending.push_back(space.gates[gate].left);
        for (std::size_t gate = area.firstRightGate; gate < area.endRightGate; ++gate)
            pending.push_back(space.gates[gate].right);
    }
    return reached;
}

/// A* from corner to corner. What a corner can see is found by looking through the gates, so it costs only what is in
/// sight. Nodes 2n and 2n + 1 are the ends of gate n; the start and the goal come last.
class Search {
public:
    Search(const FreeSpace& space, Spot start, Spot goal)
        : space_(space), start_(start), goal_(goal), startNode_(2 * space.gates.size()), goalNode_(startNode_ + 1),
          nodes_(goalNode_ + 1) {}

    /// Last point first, the start included.
    std::vector<Vec2> run(const WorkMeter& spend) {
        nodes_[startNode_].cost = 0;
        open_.emplace(0, startNode_);
        while (!open_.empty() && open_.top().second != goalNode_) {
            eyeNode_ = open_.top().second;
            open_.pop();
            if (!std::exchange(nodes_[eyeNode_].closed, true))
                spend(lookAround());
        }
        std::vector<Vec2> points;
        for (std::size_t node = goalNode_; node != startNode_ && !open_.empty(); node = nodes_[node].cameFrom)
            points.push_back(pointOf(node));
        points.push_back(start_.point);
        points.erase(std::ranges::unique(points).begin(), points.end());
        return points;
    }

private:
    struct Node {
        double cost = infinity;
        std::size_t cameFrom = 0;
        bool closed = false;
    };
    /// The rays into an area, to one side, whose slopes lie in a range.
    struct View {
        std::size_t area = 0;
        bool rightwards = false;
        double lowest = -infinity;
        double highest = infinity;
    };

    Vec2 pointOf(std::size_t node) const {
        if (node >= startNode_)
            return node == startNode_ ? start_.point : goal_.point;
        const FreeSpace::Gate& gate = space_.gates[node / 2];
        return {gate.x, node % 2 == 0 ? gate.top : gate.bottom};
    }

    /// Gives the work that it took.
    std::size_t lookAround() {
        eye_ = pointOf(eyeNode_);
        const bool atStart = eyeNode_ == startNode_;
        const std::size_t left = atStart ? start_.area : space_.gates[eyeNode_ / 2].left;
        const std::size_t right = atStart ? start_.area : space_.gates[eyeNode_ / 2].right;
        // Each view goes on through the gate that the eye is in.
        views_.assign({{left, true}, {right, false}});
        std::size_t steps = 0;
        while (!views_.empty()) {
            const View view = views_.back();
            views_.pop_back();
            if (view.area == goal_.area)
                offer(goalNode_, view);
            const FreeSpace::Area& area = space_.areas[view.area];
            const std::size_t end = view.rightwards ? area.endRightGate : area.endLeftGate;
            for (std::size_t gate = view.rightwards ? area.firstRightGate : area.firstLeftGate; gate < end;
                 ++gate, ++steps)
                lookThrough(gate, view);
        }
        return steps;
    }

    void lookThrough(std::size_t index, const View& view) {
        const FreeSpace::Gate& gate = space_.gates[index];
        const Box& left = space_.areas[gate.left].box;
        const Box& right = space_.areas[gate.right].box;
        // A way never bends where a gate ends on a flat wall.
        if (left.top != right.top)
            offer(2 * index, view);
        if (left.bottom != right.bottom)
            offer(2 * index + 1, view);
        View beyond = view;
        beyond.area = view.rightwards ? gate.right : gate.left;
        if (gate.x != eye_.x) {
            beyond.lowest = std::max(view.lowest, slopeTo({gate.x, gate.top}));
            beyond.highest = std::min(view.highest, slopeTo({gate.x, gate.bottom}));
        } else if (eye_.y < gate.top || eye_.y > gate.bottom) {
            return;
        }
        if (beyond.lowest <= beyond.highest)
            views_.push_back(beyond);
    }

    double slopeTo(Vec2 point) const { return (point.y - eye_.y) / std::fabs(point.x - eye_.x); }

    void offer(std::size_t node, const View& view) {
        const Vec2 point = pointOf(node);
        if (point.x != eye_.x && (slopeTo(point) < view.lowest || slopeTo(point) > view.highest))
            return;
        const double cost = nodes_[eyeNode_].cost + (point - eye_).length();
        if (cost < nodes_[node].cost && !nodes_[node].closed) {
            nodes_[node] = {cost, eyeNode_};
            open_.emplace(cost + (goal_.point - point).length(), node);
        }
    }

    const FreeSpace& space_;
    Spot start_;
    Spot goal_;
    std::size_t startNode_;
    std::size_t goalNode_;
    std::vector<Node> nodes_;
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::size_t eyeNode_ = 0;
    Vec2 eye_;
    std::vector<View> views_;
};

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

std::vector<Vec2> findPath(Vec2 from, Vec2 to, std::span<const Box> obstacles, const WorkMeter& spend) {
    spend(obstacles.size());
    if (std::ranges::none_of(obstacles, [&](const Box& box) { return passesThrough(from, to, box.grown(-slack)); }))
        return {to};
    Box bounds = Box{from.x, from.y, from.x, from.y}.united({to.x, to.y, to.x, to.y});
    for (const Box& box : obstacles)
        bounds = bounds.united(box);
    const FreeSpace space(bounds.grown(1), obstacles, spend);
    // A walker may have grown, or been put, into a box.
    const Spot start = nearestSpot(space, std::vector(space.areas.size(), true), from, to);
    const Spot goal = nearestSpot(space, reachableFrom(space, start.area), to, from);
    return Search(space, start, goal).run(spend);
}

} // namespace footlight
