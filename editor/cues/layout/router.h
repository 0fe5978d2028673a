#pragma once

#include "engine/base/geometry.h"

#include <span>
#include <vector>

namespace footlight {

struct RouteBox {
    Rect rect{};
    int parent = -1;      ///< The frame that it stands in, which must come before it.
    bool isFrame = false; ///< Lines to what it holds may pass through it.
    bool isLabel = false; ///< Lines meet it at the middle of a side, and each at another side.
};

/// A line to be found between two obstacles, which some frame holds.
struct Leg {
    int from = 0;
    int to = 0;
};

using Polyline = std::vector<Point>;

/// Finds level and upright lines that go round the obstacles, with few bends and crossings and none on top of another.
/// All corners must lie on the diagram's grid.
std::vector<Polyline> route(std::span<const RouteBox> obstacles, std::span<const Leg> legs);

} // namespace footlight
