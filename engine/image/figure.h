#pragma once

#include "engine/base/geometry.h"

#include <array>
#include <cstdint>

namespace footlight {

/// The pixels of a player's `shape`, with its top left at (0, 0). Drawing and clicks both go by it.
struct Figure {
    enum class Kind : std::uint8_t { None, Box, Disc, Line };

    /// Some columns of a row, without `end`.
    struct Span {
        int begin = 0;
        int end = 0;

        friend bool operator==(Span, Span) = default;
    };

    Kind kind = Kind::None;
    Size size{};
    int thickness = 0; ///< Of an outline or a line. 0 fills a box or a disc.

    /// A level or upright line is still as wide as its thickness.
    Rect bounds() const;
    /// A row of an outline has two. Either may be empty.
    std::array<Span, 2> spansOf(int row) const;
    bool covers(Point pixel) const;
};

} // namespace footlight
