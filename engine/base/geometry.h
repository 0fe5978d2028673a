#pragma once

#include <algorithm>
#include <cmath>

namespace footlight {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr long long area() const { return static_cast<long long>(width) * height; }
    /// How many squares of this side it takes to cover it.
    constexpr Size dividedUp(int side) const { return {(width + side - 1) / side, (height + side - 1) / side}; }
    friend constexpr bool operator==(Size, Size) = default;
};

/// Whole pixels. The right and bottom edges lie just outside.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect at(Point corner, Size size) { return {corner.x, corner.y, size.width, size.height}; }
    static constexpr Rect between(int left, int top, int right, int bottom) {
        return {left, top, std::max(0, right - left), std::max(0, bottom - top)};
    }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return size().empty(); }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect intersected(Rect r) const {
        return between(std::max(x, r.x), std::max(y, r.y), std::min(right(), r.right()),
                       std::min(bottom(), r.bottom()));
    }
    constexpr Rect united(Rect r) const {
        if (empty() || r.empty())
            return empty() ? r : *this;
        return between(std::min(x, r.x), std::min(y, r.y), std::max(right(), r.right()),
                       std::max(bottom(), r.bottom()));
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

struct Vec2 {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }
    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// A collider, in scene coordinates.
struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static constexpr Box of(Rect r) { return {1.0 * r.x, 1.0 * r.y, 1.0 * r.right(), 1.0 * r.bottom()}; }

    constexpr double width() const { return right - left; }
    constexpr double height() const { return bottom - top; }
    constexpr bool empty() const { return right <= left || bottom <= top; }
    constexpr Vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    constexpr bool contains(Vec2 p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
    constexpr Box moved(Vec2 by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    constexpr Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
    constexpr Box united(const Box& b) const {
        return {std::min(left, b.left), std::min(top, b.top), std::max(right, b.right), std::max(bottom, b.bottom)};
    }
    /// Boxes that only touch do not overlap.
    constexpr bool overlaps(const Box& b) const {
        return std::max(left, b.left) < std::min(right, b.right) && std::max(top, b.top) < std::min(bottom, b.bottom);
    }
    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// Pixel coordinates stay within this of zero, so that sums of a few of them fit an int.
inline constexpr int farthestPixel = 1 << 28;

/// The pixel that holds a coordinate, however large it is.
inline int toPixel(double coordinate) {
    const double within = coordinate > -farthestPixel ? std::min<double>(coordinate, farthestPixel) : -farthestPixel;
    const int truncated = static_cast<int>(within);
    return truncated - (within < truncated ? 1 : 0);
}

inline Point toPixel(Vec2 position) {
    return {toPixel(position.x), toPixel(position.y)};
}

inline constexpr Rect everywhere{-farthestPixel, -farthestPixel, 2 * farthestPixel, 2 * farthestPixel};

} // namespace footlight
