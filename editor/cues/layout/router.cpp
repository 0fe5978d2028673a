#include "editor/cues/layout/router.h"

#include "editor/cues/layout/grid.h"
#include "editor/cues/layout/straight_line.h"

#include <cstdint>
#include <map>
#include <numeric>
#include <queue>

namespace footlight {
namespace {

// Costs are in pixels of length.
constexpr int bendCost = 28;
constexpr int tightBendCost = 24;
constexpr int crossingCost = 24;
constexpr int sharingCost = 120;
constexpr int huggingCost = 4;
constexpr int sameSideCost = 48;

constexpr int margin = 4 * diagramPitch;
constexpr std::size_t mostCrossings = 4'000'000;
constexpr int solid = -1;
constexpr float greatestHaste = 24;
constexpr int endlessPatience = std::numeric_limits<int>::max();
/// The legs of a crowded diagram share this many steps of careful search.
constexpr int crowdedPatience = 1'000'000;

enum Mark : std::uint8_t { Level = 1, Upright = 2, NearLevel = 4, NearUpright = 8, Goal = 16 };
enum Side { Left, Top, Right, Bottom };

/// The grid's lines along one axis. There are none far from any edge, so empty space costs nothing.
struct Axis {
    std::vector<int> lines;

    void cover(int from, int to) {
        for (int line = from - margin; line <= to + margin; line += diagramPitch)
            lines.push_back(line);
    }
    void finish() {
        std::ranges::sort(lines);
        lines.erase(std::ranges::unique(lines).begin(), lines.end());
    }
    int indexOf(int line) const { return static_cast<int>(std::ranges::lower_bound(lines, line) - lines.begin()); }
    int count() const { return static_cast<int>(lines.size()); }
};

/// The innermost that is or holds both.
int frameAround(std::span<const RouteBox> obstacles, int first, int second) {
    while (first != second)
        std::tie(first, second) = std::pair(obstacles[std::max(first, second)].parent, std::min(first, second));
    return first;
}

/// A* over the crossings of the grid. A step is a crossing and the axis along which it was reached.
class Router {
public:
    /// For the legs within one frame.
    Router(std::span<const RouteBox> obstacles, int frame) : obstacles_(obstacles), sidesUsed_(obstacles.size()) {
        std::vector<int> held;
        for (int i = frame; i < std::ssize(obstacles); ++i) {
            if (frameAround(obstacles, i, frame) != frame)
                continue;
            held.push_back(i);
            const RouteBox& obstacle = obstacles[i];
            xs_.cover(obstacle.rect.x, obstacle.isFrame ? obstacle.rect.x : obstacle.rect.right());
            ys_.cover(obstacle.rect.y, obstacle.isFrame ? obstacle.rect.y : obstacle.rect.bottom());
            if (obstacle.isFrame) {
                xs_.cover(obstacle.rect.right(), obstacle.rect.right());
                ys_.cover(obstacle.rect.bottom(), obstacle.rect.bottom());
            }
        }
        xs_.finish();
        ys_.finish();
        const std::size_t count = xs_.lines.size() * ys_.lines.size();
        if (count > mostCrossings)
            return;
        frames_.assign(count, solid);
        marks_.resize(count);
        steps_.resize(count * 2);
        open_.resize(obstacles.size());
        for (const int obstacle : held)
            stamp(obstacle);
    }

    /// Then its lines are straight, through whatever is in their way.
    bool isTooLarge() const { return frames_.empty(); }

    /// A `haste` above 1 searches less, and may miss the best line. A search that runs out of `patience`, in steps,
    /// gives way to one that heads for the goal whatever lines are there.
    Polyline find(Leg leg, float haste, int patience) {
        if (isTooLarge())
            return straightBetween(obstacles_[leg.from].rect, obstacles_[leg.to].rect);
        setOpen(leg, true);
        const std::vector<Port> starts = portsOf(leg.from);
        const std::vector<Port> goals = portsOf(leg.to);
        for (const Port& goal : goals)
            marks_[goal.outside] |= Goal;
        Polyline line = search(leg, starts, goals, haste, patience);
        if (line.empty())
            line = search(leg, starts, goals, greatestHaste, endlessPatience);
        for (const Port& goal : goals)
            marks_[goal.outside] &= ~Goal;
        setOpen(leg, false);
        return line.empty() ? straightBetween(obstacles_[leg.from].rect, obstacles_[leg.to].rect) : line;
    }

private:
    struct Port {
        int border;
        int outside;
        Side side;
        int cost;
    };
    struct Step {
        int search = 0; ///< The other members hold only in this search; negative once the step is settled.
        int cost = 0;
        int previous = 0; ///< For a first step: -1 less the index of its port.
    };

    int crossing(int column, int row) const { return row * xs_.count() + column; }
    Point pointAt(int index) const { return {xs_.lines[index % xs_.count()], ys_.lines[index / xs_.count()]}; }
    bool passable(int index) const { return frames_[index] >= 0 && open_[frames_[index]]; }

    void stamp(int index) {
        const RouteBox& obstacle = obstacles_[index];
        const int left = xs_.indexOf(obstacle.rect.x);
        const int right = xs_.indexOf(obstacle.rect.right());
        const int top = ys_.indexOf(obstacle.rect.y);
        const int bottom = ys_.indexOf(obstacle.rect.bottom());
        for (int row = top; row <= bottom; ++row) {
            std::fill_n(&frames_[crossing(left, row)], right - left + 1, obstacle.isFrame ? index : solid);
            for (const int column : {left, right}) {
                marks_[crossing(column, row)] |= Upright;
                marks_[crossing(column - 1, row)] |= NearUpright;
                marks_[crossing(column + 1, row)] |= NearUpright;
            }
        }
        for (int column = left; column <= right; ++column)
            for (const int row : {top, bottom}) {
                marks_[crossing(column, row)] |= Level;
                marks_[crossing(column, row - 1)] |= NearLevel;
                marks_[crossing(column, row + 1)] |= NearLevel;
            }
    }

    /// Opens the frames around each end, out to the one that holds both.
    void setOpen(Leg leg, bool open) {
        const int outermost = frameAround(obstacles_, leg.from, leg.to);
        for (int frame : {leg.from, leg.to})
            while (frame != outermost)
                open_[frame = obstacles_[frame].parent] = open;
    }

    std::vector<Port> portsOf(int index) const {
        const RouteBox& obstacle = obstacles_[index];
        const Point centre = centreOf(obstacle.rect);
        const int left = xs_.indexOf(obstacle.rect.x);
        const int right = xs_.indexOf(obstacle.rect.right());
        const int top = ys_.indexOf(obstacle.rect.y);
        const int bottom = ys_.indexOf(obstacle.rect.bottom());
        std::vector<Port> ports;
        const auto add = [&](int border, int outward, Side side, int offCentre) {
            int cost = obstacle.isLabel ? std::abs(offCentre) / 2 : std::min(std::abs(offCentre) / 8, bendCost / 2);
            cost += obstacle.isLabel && (sidesUsed_[index] >> side & 1) ? sameSideCost : 0;
            if (passable(border + outward))
                ports.push_back({border, border + outward, side, cost});
        };
        for (int column = left + 2; column <= right - 2; ++column) {
            add(crossing(column, top), -xs_.count(), Top, xs_.lines[column] - centre.x);
            add(crossing(column, bottom), xs_.count(), Bottom, xs_.lines[column] - centre.x);
        }
        for (int row = top + 2; row <= bottom - 2; ++row) {
            add(crossing(left, row), -1, Left, ys_.lines[row] - centre.y);
            add(crossing(right, row), 1, Right, ys_.lines[row] - centre.y);
        }
        return ports;
    }

    int costOfEntering(int index, int axis) const {
        const int marks = marks_[index];
        return (marks & (Level << axis) ? sharingCost : 0) + (marks & (Upright >> axis) ? crossingCost : 0) +
               (marks & (NearLevel << axis) ? huggingCost : 0);
    }

    int costOfBending(int index) const {
        const int marks = marks_[index];
        return bendCost + (marks & (NearLevel | NearUpright) ? tightBendCost : 0) +
               (marks & (Level | Upright) ? sharingCost : 0);
    }

    Polyline search(Leg leg, const std::vector<Port>& starts, const std::vector<Port>& goals, float haste,
                    int patience) {
        ++search_;
        const Rect target = grown(obstacles_[leg.to].rect, diagramPitch);
        using Entry = std::pair<int, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
        const auto reach = [&](int index, int axis, int cost, int previous) {
            Step& step = steps_[index * 2 + axis];
            cost += costOfEntering(index, axis);
            if (step.search == -search_ || (step.search == search_ && step.cost <= cost))
                return;
            step = {search_, cost, previous};
            const Point point = pointAt(index);
            const int across = std::max({target.x - point.x, point.x - target.right(), 0});
            const int down = std::max({target.y - point.y, point.y - target.bottom(), 0});
            const int remaining = across + down + ((axis == 0 ? down : across) > 0 ? bendCost : 0);
            waiting.emplace(cost + static_cast<int>(remaining * haste), index * 2 + axis);
        };
        for (std::size_t i = 0; i < starts.size(); ++i)
            reach(starts[i].outside, starts[i].side % 2, starts[i].cost, -1 - static_cast<int>(i));

        int leastCost = std::numeric_limits<int>::max();
        int lastStep = 0;
        const Port* goal = nullptr;
        while (!goals.empty() && !waiting.empty() && waiting.top().first < leastCost && patience-- > 0) {
            const int current = waiting.top().second;
            waiting.pop();
            if (std::exchange(steps_[current].search, -search_) < 0)
                continue;
            const int index = current / 2;
            const auto costAlong = [&](int axis) {
                return steps_[current].cost + (axis == current % 2 ? 0 : costOfBending(index));
            };
            if (marks_[index] & Goal) {
                for (const Port& port : goals)
                    if (port.outside == index && costAlong(port.side % 2) + port.cost < leastCost)
                        std::tie(leastCost, lastStep, goal) =
                            std::tuple(costAlong(port.side % 2) + port.cost, current, &port);
            }
            const int column = index % xs_.count();
            const int row = index / xs_.count();
            for (const int way : {-1, 1}) {
                if (column + way >= 0 && column + way < xs_.count() && passable(index + way))
                    reach(index + way, 0, costAlong(0) + std::abs(xs_.lines[column + way] - xs_.lines[column]),
                          current);
                if (row + way >= 0 && row + way < ys_.count() && passable(crossing(column, row + way)))
                    reach(crossing(column, row + way), 1,
                          costAlong(1) + std::abs(ys_.lines[row + way] - ys_.lines[row]), current);
            }
        }
        return goal ? trace(leg, starts, *goal, lastStep) : Polyline();
    }

    /// Follows the steps back, and marks them as taken.
    Polyline trace(Leg leg, const std::vector<Port>& starts, const Port& goal, int step) {
        std::vector<int> path{goal.border};
        for (; step >= 0; step = steps_[step].previous)
            path.push_back(step / 2);
        const Port& start = starts[-1 - step];
        path.push_back(start.border);
        std::ranges::reverse(path);
        sidesUsed_[leg.from] |= 1 << start.side;
        sidesUsed_[leg.to] |= 1 << goal.side;
        // A line just inside a frame, behind one that ends on it, would seem to carry that one on.
        for (const Port* port : {&start, &goal})
            for (const int depth : {1, 2, 3})
                marks_[port->border + (port->border - port->outside) * depth] |= Level | Upright;

        Polyline line{pointAt(path[0])};
        for (std::size_t i = 1; i < path.size(); ++i) {
            const Mark mark = std::abs(path[i] - path[i - 1]) == 1 ? Level : Upright;
            marks_[path[i - 1]] |= mark;
            marks_[path[i]] |= mark;
            for (const int way : {-1, 1})
                marks_[path[i] + way * (mark == Level ? xs_.count() : 1)] |= mark == Level ? NearLevel : NearUpright;
            if (i + 1 == path.size() || path[i + 1] - path[i] != path[i] - path[i - 1])
                line.push_back(pointAt(path[i]));
        }
        return line;
    }

    std::span<const RouteBox> obstacles_;
    Axis xs_;
    Axis ys_;
    std::vector<int> frames_; ///< For each crossing: the innermost frame around it, or `solid`.
    std::vector<std::uint8_t> marks_;
    std::vector<Step> steps_;
    std::vector<std::uint8_t> open_;
    std::vector<std::uint8_t> sidesUsed_;
    int search_ = 0;
};

} // namespace

std::vector<Polyline> route(std::span<const RouteBox> obstacles, std::span<const Leg> legs) {
    std::vector<Polyline> lines(legs.size());
    if (legs.empty())
        return lines;
    std::vector<int> lengths;
    for (const Leg leg : legs) {
        const Polyline direct = straightBetween(obstacles[leg.from].rect, obstacles[leg.to].rect);
        lengths.push_back(std::abs(direct[1].x - direct[0].x) + std::abs(direct[1].y - direct[0].y));
    }
    // Short legs go first, since a detour shows most in them.
    std::vector<std::size_t> order(legs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t leg) { return lengths[leg]; });

    std::map<int, std::vector<std::size_t>> legsByFrame;
    int outermost = legs[0].from;
    for (const std::size_t leg : order) {
        const int frame = frameAround(obstacles, legs[leg].from, legs[leg].to);
        legsByFrame[frame].push_back(leg);
        outermost = frameAround(obstacles, outermost, frame);
    }
    const auto findAll = [&](Router& router, std::span<const std::size_t> some) {
        const bool crowded = some.size() > 120;
        for (const std::size_t leg : some)
            lines[leg] = router.find(legs[leg],
                                     crowded && lengths[leg] > 200 ? 4.0F
                                     : lengths[leg] > 600          ? 1.3F
                                                                   : 1.0F,
                                     crowded ? crowdedPatience / static_cast<int>(some.size()) : endlessPatience);
    };
    // One grid for all keeps the lines of different frames apart, but a vast diagram must do with one for each.
    if (Router whole(obstacles, outermost); !whole.isTooLarge()) {
        findAll(whole, order);
        return lines;
    }
    for (const auto& [frame, some] : legsByFrame) {
        Router router(obstacles, frame);
        findAll(router, some);
    }
    return lines;
}

} // namespace footlight
