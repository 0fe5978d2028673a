#include "engine/sim/space/place_grid.h"

namespace footlight {

void PlaceGrid::lay(std::span<Vec2> sample, std::size_t count) {
    for (const Slot head : heads_) {
        for (Slot slot = head; slot != noSlot; slot = entries_[slot].next)
            entries_[slot].cell = -1;
    }
    // The outermost are left out, so that one stray does not make every cell large.
    const auto spanOf = [&](double Vec2::* axis) {
        std::ranges::sort(sample, {}, axis);
        return std::pair<double, double>(toPixel(sample[1].*axis), toPixel(sample[sample.size() - 2].*axis) + 1);
    };
    const auto [left, right] = spanOf(&Vec2::x);
    const auto [top, bottom] = spanOf(&Vec2::y);
    const double cells = static_cast<double>(count) / 2;
    const Vec2 extent{right - left, bottom - top};
    side_ = std::max({1.0, std::sqrt(extent.x * extent.y / cells), std::max(extent.x, extent.y) / cells});
    cellsPerPixel_ = 1 / side_;
    const Point margin = toPixel(extent * (cellsPerPixel_ / 16));
    corner_ = {left - margin.x * side_, top - margin.y * side_};
    size_ = {toPixel(extent.x / side_) + 1 + 2 * margin.x, toPixel(extent.y / side_) + 1 + 2 * margin.y};
    heads_.assign(largeCell() + 1, noSlot);
    reach_ = 0;
}

void PlaceGrid::file(Slot slot, Vec2 origin, double reach) {
    if (slot >= entries_.size())
        entries_.resize(slot + 1);
    const bool isLarge = !(reach <= std::max(2 * side_, 48.0));
    const Point place = cellAt(origin);
    const int cell = isLarge ? largeCell() : place.y * size_.width + place.x;
    reach_ = isLarge ? reach_ : std::max(reach_, reach);
    Entry& entry = entries_[slot];
    entry.origin = origin;
    if (entry.cell == cell)
        return;
    drop(slot);
    entry = {origin, std::exchange(heads_[cell], slot), noSlot, cell};
    if (entry.next != noSlot)
        entries_[entry.next].previous = slot;
}

void PlaceGrid::drop(Slot slot) {
    if (slot >= entries_.size() || entries_[slot].cell < 0)
        return;
    Entry& entry = entries_[slot];
    (entry.previous == noSlot ? heads_[entry.cell] : entries_[entry.previous].next) = entry.next;
    if (entry.next != noSlot)
        entries_[entry.next].previous = entry.previous;
    entry.cell = -1;
}

} // namespace footlight
