#include "engine/sim/space/free_space.h"

#include "engine/base/limits.h"
#include "engine/sim/runtime.h"

namespace footlight {
namespace {

/// A line that moves from left to right, and ends an area wherever the room above or below it changes.
class Sweep {
public:
    Sweep(FreeSpace& space, const Box& bounds) : space_(space), bounds_(bounds) {
        space.areas.push_back({bounds});
        open_.push_back(0);
    }

    void enter(const Box& box) { crossed_.insert(std::ranges::upper_bound(crossed_, box.top, {}, &Box::top), box); }

    void leaveAllThatEndAt(double x) {
        std::erase_if(crossed_, [x](const Box& box) { return box.right <= x; });
    }

    /// Brings the open areas into line with the boxes that are crossed now, and gives the work that it took.
    std::size_t cutAt(double x) {
        std::swap(open_, before_);
        open_.clear();
        next_ = 0;
        double top = bounds_.top;
        for (const Box& box : crossed_) {
            if (box.top >= top)
                openRoom(x, top, box.top);
            top = std::max(top, box.bottom);
        }
        openRoom(x, top, bounds_.bottom);
        for (; next_ < before_.size(); ++next_)
            boxBefore(next_).right = x;
        return crossed_.size() + before_.size();
    }

private:
    Box& boxBefore(std::size_t position) { return space_.areas[before_[position]].box; }

    void openRoom(double x, double top, double bottom) {
        for (; next_ < before_.size() && boxBefore(next_).bottom < top; ++next_)
            boxBefore(next_).right = x;
        if (next_ < before_.size() && boxBefore(next_).top == top && boxBefore(next_).bottom == bottom) {
            open_.push_back(before_[next_++]);
            return;
        }
        if (space_.areas.size() >= limits::pathAreas)
            fault("the walls here make more than the limit of %1 areas to find a way through"_msg(limits::pathAreas));
        std::vector<FreeSpace::Gate>& gates = space_.gates;
        const std::size_t firstGate = gates.size();
        for (std::size_t i = next_; i < before_.size() && boxBefore(i).top <= bottom; ++i) {
            FreeSpace::Area& left = space_.areas[before_[i]];
            if (left.firstRightGate == left.endRightGate)
                left.firstRightGate = gates.size();
            gates.push_back(
                {before_[i], space_.areas.size(), x, std::max(top, left.box.top), std::min(bottom, left.box.bottom)});
            left.endRightGate = gates.size();
        }
        open_.push_back(space_.areas.size());
        space_.areas.push_back({{x, top, bounds_.right, bottom}, firstGate, gates.size()});
    }

    FreeSpace& space_;
    Box bounds_;
    // Each is in order from the top down.
    std::vector<Box> crossed_;
    std::vector<std::size_t> open_;
    std::vector<std::size_t> before_;
    std::size_t next_ = 0; ///< The first of `before_` that may reach the next room.
};

} // namespace

FreeSpace::FreeSpace(const Box& bounds, std::span<const Box> boxes, const WorkMeter& spend) {
    std::vector<std::pair<double, std::size_t>> starts;
    std::vector<std::pair<double, std::size_t>> ends;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty()) {
            starts.emplace_back(boxes[i].left, i);
            ends.emplace_back(boxes[i].right, i);
        }
    }
    std::ranges::sort(starts);
    std::ranges::sort(ends);
    Sweep sweep(*this, bounds);
    for (auto start = starts.begin(), end = ends.begin(); end != ends.end();) {
        const bool isEnd = start == starts.end() || end->first <= start->first;
        const double x = (isEnd ? end : start)->first;
        if (isEnd) {
            sweep.leaveAllThatEndAt(x);
            end = std::find_if(end, ends.end(), [x](const auto& edge) { return edge.first > x; });
        } else {
            for (; start != starts.end() && start->first == x; ++start)
                sweep.enter(boxes[start->second]);
        }
        spend(sweep.cutAt(x));
    }
}

} // namespace footlight
