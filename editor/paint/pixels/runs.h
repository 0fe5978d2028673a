#pragma once

#include "engine/base/geometry.h"

#include <array>
#include <span>
#include <vector>

/// Shapes, as the pixels that they cover.
namespace footlight::paint {

/// Part of a row. `right` lies just outside.
struct Run {
    int y = 0;
    int left = 0;
    int right = 0;

    Rect rect() const { return Rect::between(left, y, right, y + 1); }
};

/// In any order, and they may overlap.
using Runs = std::vector<Run>;

/// Appends the pixels of `within` for which `holds(Point)` is true.
template <typename Predicate>
void appendRunsWhere(Runs& runs, Rect within, Predicate holds) {
    for (int y = within.y; y < within.bottom(); ++y)
        for (int x = within.x; x < within.right(); ++x) {
            const int left = x;
            while (x < within.right() && holds(Point{x, y}))
                ++x;
            if (x > left)
                runs.push_back({y, left, x});
        }
}

/// With both corners inside.
Rect spanning(Point a, Point b);
Rect boundsOf(const Runs& runs);
/// The same pixel of the tile at (0, 0).
Point wrapped(Point p, Size tile);
Runs wrapped(const Runs& runs, Size tile);

/// Whether three points make an L, whose corner a one-pixel line is better without.
bool makesCorner(Point before, Point corner, Point after);

/// From one end to the other, without gaps.
std::vector<Point> linePoints(Point from, Point to);
Runs runsOf(std::span<const Point> points);
/// A cubic Bézier curve, without the doubled corners that would make it look thick.
std::vector<Point> curvePoints(const std::array<Point, 4>& controls);
Runs moved(Runs runs, Point by);
Runs rectangleRuns(Rect box, bool filled);
Runs ellipseRuns(Rect box, bool filled);
/// The edges and all that they enclose.
Runs polygonRuns(std::span<const Point> corners);

/// About (0, 0).
Runs brushRuns(int size, bool round);
/// What a brush covers when it goes over a shape.
Runs brushed(const Runs& shape, const Runs& brush);

/// The nearest end that makes a line level, upright, diagonal, or of even two-pixel steps.
Point snappedLineEnd(Point from, Point to);
/// The nearest corner that makes a square.
Point squareCorner(Point from, Point to);

} // namespace footlight::paint
