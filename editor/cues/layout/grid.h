#pragma once

#include "engine/base/geometry.h"

#include <span>

namespace footlight {

/// Every corner of a diagram lies on a grid of this pitch, so that arrows run straight and evenly spaced.
inline constexpr int diagramPitch = 8;

inline int snappedToPitch(double length) {
    return static_cast<int>(std::floor(length / diagramPitch + 0.5)) * diagramPitch;
}

inline Point snappedToPitch(Point point) {
    return {snappedToPitch(point.x), snappedToPitch(point.y)};
}

constexpr Point centreOf(Rect rect) {
    return {rect.x + rect.width / 2, rect.y + rect.height / 2};
}

constexpr Rect grown(Rect rect, int by) {
    return {rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

constexpr bool overlap(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// The place nearest to `wanted` that keeps `gap` from all that is taken.
Rect nearestFreePlace(Rect wanted, std::span<const Rect> taken, int gap);

} // namespace footlight
