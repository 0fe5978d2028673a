#pragma once

#include "engine/base/geometry.h"

#include <functional>
#include <span>
#include <vector>

namespace footlight {

/// Hears how much work has just been done, and may throw to stop it.
using WorkMeter = std::function<void(std::size_t steps)>;

/// The room between some boxes, cut into rectangles by upright lines through their corners. The edges of a box are
/// free, so where two boxes touch there is an area with no width or no height.
struct FreeSpace {
    /// Where an area meets one to its right.
    struct Gate {
        std::size_t left = 0;
        std::size_t right = 0;
        double x = 0;
        double top = 0;
        double bottom = 0;
    };
    struct Area {
        Box box;
        // Each side's gates follow each other, from the top down.
        std::size_t firstLeftGate = 0;
        std::size_t endLeftGate = 0;
        std::size_t firstRightGate = 0;
        std::size_t endRightGate = 0;
    };

    /// `bounds` must lie around all of the boxes.
    FreeSpace(const Box& bounds, std::span<const Box> boxes, const WorkMeter& spend);

    std::vector<Area> areas;
    std::vector<Gate> gates;
};

} // namespace footlight
