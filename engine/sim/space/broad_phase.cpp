#include "engine/sim/space/broad_phase.h"

#include <bit>
#include <numeric>

namespace footlight {

void BroadPhase::build() {
    constexpr std::size_t fewestForAGrid = 24;
    starts_.clear();
    large_.clear();
    if (boxes_.size() < fewestForAGrid)
        return;

    const auto sideOf = [](const Box& box) {
        return static_cast<double>(toPixel(std::max(box.width(), box.height())) + 1);
    };
    sides_.resize(boxes_.size());
    std::ranges::transform(boxes_, sides_.begin(), sideOf);
    // The few largest boxes are tried one by one, so that one long wall does not make every cell long.
    const auto largestFiled = sides_.end() - 1 - static_cast<std::ptrdiff_t>(std::sqrt(sides_.size()));
    std::nth_element(sides_.begin(), largestFiled, sides_.end());
    const double cellSide = std::max(1.0, *largestFiled);
    cellsPerPixel_ = 1 / cellSide;

    starts_.assign(std::bit_ceil(2 * boxes_.size()) + 1, 0);
    for (std::uint32_t index = 0; index < boxes_.size(); ++index) {
        if (sideOf(boxes_[index]) > cellSide)
            large_.push_back(index);
        else
            ++starts_[bucketOf(cellAt(boxes_[index].left, boxes_[index].top))];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::uint32_t index = 0; index < boxes_.size(); ++index) {
        const Point cell = cellAt(boxes_[index].left, boxes_[index].top);
        if (sideOf(boxes_[index]) <= cellSide)
            entries_[--starts_[bucketOf(cell)]] = {cell, index};
    }
}

} // namespace footlight
