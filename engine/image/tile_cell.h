#pragma once

#include "engine/base/geometry.h"

#include <cstddef>

namespace footlight {

/// One of the eight ways in which a tile can lie in its cell. Rows and columns are swapped first, and then it is
/// flipped.
struct Orientation {
    static constexpr int count = 8;

    bool flipX = false;
    bool flipY = false;
    bool transposed = false;

    static constexpr Orientation numbered(int number) {
        return {(number & 1) != 0, (number & 2) != 0, (number & 4) != 0};
    }
    static constexpr Orientation clockwise() { return {.flipX = true, .transposed = true}; }
    static constexpr Orientation anticlockwise() { return {.flipY = true, .transposed = true}; }
    constexpr int number() const { return (flipX ? 1 : 0) + (flipY ? 2 : 0) + (transposed ? 4 : 0); }

    /// This, and then another.
    constexpr Orientation then(Orientation next) const {
        return {(next.transposed ? flipY : flipX) != next.flipX, (next.transposed ? flipX : flipY) != next.flipY,
                transposed != next.transposed};
    }
    constexpr Size applied(Size size) const { return transposed ? Size{size.height, size.width} : size; }
    /// Where a part of something of this size comes to lie.
    constexpr Rect applied(Rect part, Size whole) const {
        const Size size = applied(whole);
        const Rect rect = transposed ? Rect{part.y, part.x, part.height, part.width} : part;
        return {flipX ? size.width - rect.right() : rect.x, flipY ? size.height - rect.bottom() : rect.y, rect.width,
                rect.height};
    }
    /// The same for one pixel or cell.
    constexpr Point applied(Point at, Size whole) const { return applied(Rect::at(at, {1, 1}), whole).corner(); }
    /// What undoes it.
    constexpr Orientation inverse() const { return transposed ? Orientation{flipY, flipX, true} : *this; }
    /// Only a square frame can be transposed.
    constexpr Orientation fitting(Size frame) const {
        return {flipX, flipY, transposed && frame.width == frame.height};
    }

    friend constexpr bool operator==(Orientation, Orientation) = default;
};

/// What a number in a layer's `tiles` stands for. The orientation is in the hundred millions, where people can read it.
struct TileCell {
    static constexpr int empty = -1;
    static constexpr int orientationStep = 100'000'000;
    static constexpr int highest = Orientation::count * orientationStep - 1;

    int frame = empty;
    Orientation orientation{};

    static constexpr TileCell of(int number) {
        if (number < orientationStep)
            return {number};
        return {number % orientationStep, Orientation::numbered(number / orientationStep)};
    }
    constexpr int number() const { return frame < 0 ? empty : frame + orientation.number() * orientationStep; }
};

/// Of a cell, in a list that holds a rectangle of them row by row.
constexpr std::size_t offsetIn(Rect bounds, Point cell) {
    return static_cast<std::size_t>(cell.y - bounds.y) * bounds.width + (cell.x - bounds.x);
}

} // namespace footlight
