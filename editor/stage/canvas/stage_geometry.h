#pragma once

#include "engine/base/geometry.h"
#include <QString>
#include <string_view>

namespace footlight {

/// To the nearest multiple of `grid`.
double snapped(double coordinate, int grid);
Point snapped(Vec2 position, int grid);

/// The rectangle that two corners span, whichever way round they are.
Rect betweenCorners(Point a, Point b);
/// The smallest that holds both of two cells or pixels.
Rect cellsBetween(Point a, Point b);
/// `sides` is -1, 0 or 1 on each axis: which edges go to the point. None passes the one that it faces.
Rect withSidesAt(Rect rect, Point sides, Point to);
Qt::CursorShape resizeCursor(Point sides);
/// For people to read.
QString describe(Rect rect);

/// One step in the direction that a portal's `through` names; none for any other text.
Point stepOf(std::string_view direction);
std::string_view directionOf(Point step);
/// One step for an arrow key; none for any other.
Point stepOfKey(int key);

inline bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace footlight
