#pragma once

#include "engine/sim/state.h"

namespace footlight {

/// Players, filed by the cell that holds their origin. The cells at its edges reach out without end.
class PlaceGrid {
public:
    /// Empties it, and fits its cells to so many players, of whom these are a fair sample. It reorders them.
    void lay(std::span<Vec2> sample, std::size_t count);
    /// Or files it anew. `reach` is how far its box lies from its origin at most.
    void file(Slot slot, Vec2 origin, double reach);
    void drop(Slot slot);
    bool has(Slot slot, Vec2 origin) const {
        return slot < entries_.size() && entries_[slot].cell >= 0 && entries_[slot].origin == origin;
    }

    /// Calls `visit` with all whose boxes may touch the area, and their origins.
    void forEachNear(const Box& area, auto&& visit) const {
        visitCell(largeCell(), visit);
        const Box wider = area.grown(reach_ + slack);
        visitCells(cellAt({wider.left, wider.top}), cellAt({wider.right, wider.bottom}), visit);
    }

    /// Calls `visit` with players in ever wider rings, until all have been seen that are within `radius` of the point.
    /// `visit` may lessen that.
    void forEachAround(Vec2 point, const double& radius, auto&& visit) const {
        Point first = cellAt(point);
        Point last = first;
        visitCells(first, last, visit);
        for (Gap gap = gapAround(point, first, last); gap.distance <= radius + slack && gap.side != Side::None;
             gap = gapAround(point, first, last)) {
            switch (gap.side) {
            case Side::Left: --first.x, visitCells(first, {first.x, last.y}, visit); break;
            case Side::Right: ++last.x, visitCells({last.x, first.y}, last, visit); break;
            case Side::Up: --first.y, visitCells(first, {last.x, first.y}, visit); break;
            default: ++last.y, visitCells({first.x, last.y}, last, visit);
            }
        }
    }

private:
    static constexpr double slack = 0.01; ///< More than any rounding.

    struct Entry {
        Vec2 origin{};
        Slot next = noSlot;
        Slot previous = noSlot;
        int cell = -1;
    };
    /// To the nearest cell that lies outside some block of them.
    struct Gap {
        Side side = Side::None;
        double distance = std::numeric_limits<double>::infinity();
    };

    Point cellAt(Vec2 point) const {
        const Vec2 scaled = (point - corner_) * cellsPerPixel_;
        const auto within = [](double cell, int count) {
            return cell > 0 ? static_cast<int>(std::min(cell, count - 1.0)) : 0;
        };
        return {within(scaled.x, size_.width), within(scaled.y, size_.height)};
    }
    /// Holds those that would make every search a wide one.
    int largeCell() const { return size_.width * size_.height; }

    Gap gapAround(Vec2 point, Point first, Point last) const {
        Gap gap;
        const auto consider = [&](bool hasMore, Side side, double distance) {
            if (hasMore && !(distance > gap.distance))
                gap = {side, distance};
        };
        consider(first.x > 0, Side::Left, point.x - (corner_.x + first.x * side_));
        consider(first.y > 0, Side::Up, point.y - (corner_.y + first.y * side_));
        consider(last.x + 1 < size_.width, Side::Right, corner_.x + (last.x + 1) * side_ - point.x);
        consider(last.y + 1 < size_.height, Side::Down, corner_.y + (last.y + 1) * side_ - point.y);
        return gap;
    }

    void visitCell(int cell, auto& visit) const {
        for (Slot slot = heads_[cell]; slot != noSlot; slot = entries_[slot].next)
            visit(slot, entries_[slot].origin);
    }

    void visitCells(Point first, Point last, auto& visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                visitCell(y * size_.width + x, visit);
        }
    }

    std::vector<Slot> heads_;
    std::vector<Entry> entries_; ///< By slot.
    Vec2 corner_;
    Size size_;
    double side_ = 1;
    double cellsPerPixel_ = 1;
    double reach_ = 0;
};

} // namespace footlight
