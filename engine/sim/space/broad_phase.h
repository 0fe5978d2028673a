#pragma once

#include "engine/base/geometry.h"

#include <cstdint>
#include <vector>

namespace footlight {

/// Finds the boxes near a box without trying them all: a uniform grid, hashed so that empty space costs nothing.
/// It keeps its memory from one use to the next.
class BroadPhase {
public:
    void clear() { boxes_.clear(); }
    /// Boxes are numbered in the order they are added.
    void add(const Box& box) { boxes_.push_back(box); }
    void build();

    /// Calls `visit` once with the number of each box that touches or overlaps the area.
    void query(const Box& area, auto&& visit) const {
        const auto test = [&](std::uint32_t index) {
            const Box& box = boxes_[index];
            return box.left <= area.right && box.right >= area.left && box.top <= area.bottom && box.bottom >= area.top;
        };
        const Rect cells = cellsOf(area);
        if (starts_.empty() || cells.size().area() > std::ssize(boxes_)) {
            for (std::uint32_t index = 0; index < boxes_.size(); ++index) {
                if (test(index))
                    visit(index);
            }
            return;
        }
        for (const std::uint32_t index : large_) {
            if (test(index))
                visit(index);
        }
        // A box is filed under its top left corner alone, and is no larger than a cell.
        for (int y = cells.y - 1; y < cells.bottom(); ++y) {
            for (int x = cells.x - 1; x < cells.right(); ++x) {
                const std::size_t bucket = bucketOf({x, y});
                for (std::uint32_t at = starts_[bucket]; at < starts_[bucket + 1]; ++at) {
                    if (entries_[at].cell == Point{x, y} && test(entries_[at].index))
                        visit(entries_[at].index);
                }
            }
        }
    }

private:
    struct Entry {
        Point cell;
        std::uint32_t index = 0;
    };

    Point cellAt(double x, double y) const { return toPixel(Vec2{x, y} * cellsPerPixel_); }
    Rect cellsOf(const Box& box) const {
        const Point first = cellAt(box.left, box.top);
        const Point last = cellAt(box.right, box.bottom);
        return Rect::between(first.x, first.y, last.x + 1, last.y + 1);
    }
    std::size_t bucketOf(Point cell) const {
        return (static_cast<std::size_t>(cell.x) + static_cast<std::size_t>(cell.y) * 40503) & (starts_.size() - 2);
    }

    std::vector<Box> boxes_;
    std::vector<double> sides_;
    std::vector<std::uint32_t> large_;
    std::vector<std::uint32_t> starts_; ///< Empty when there are too few boxes for a grid to pay.
    std::vector<Entry> entries_;
    double cellsPerPixel_ = 1;
};

} // namespace footlight
