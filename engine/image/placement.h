#pragma once

#include "engine/base/geometry.h"

#include <cstdint>

namespace footlight {

/// Where a picture's pixels land. Drawing, clicks and the editor's picking all go by it.
struct Placement {
    Point position{}; ///< Where the origin stands.
    Point origin{};   ///< In the picture's own pixels.
    bool flipX = false;
    bool flipY = false;
    double scale = 1;
    double angle = 0;     ///< Degrees clockwise, after flip and scale.
    Vec2 axisScale{1, 1}; ///< Multiplies the scale along each of the picture's own axes.

    /// Whether each pixel of the picture lands on exactly one of the target, with no turn.
    bool unchangedInShape() const { return scale == 1 && angle == 0 && axisScale == Vec2{1, 1}; }
    /// The smallest rectangle that holds this part of the picture once placed.
    Rect bounds(Rect part) const;
    /// The picture's pixel that shows at a target pixel. It may lie outside the picture.
    Point sourceOf(Point target) const;
};

/// A placement worked out for many pixels. It counts in whole numbers, so that stepping along a row gives exactly
/// what asking for each pixel would.
class Projection {
public:
    static constexpr int fractionBits = 28;

    /// A point of the picture, in fixed point.
    struct Fixed {
        std::int64_t x = 0;
        std::int64_t y = 0;

        Point pixel() const { return {static_cast<int>(x >> fractionBits), static_cast<int>(y >> fractionBits)}; }
    };

    explicit Projection(const Placement& placement);

    Rect bounds(Rect part) const;
    /// Around all of the picture's pixels that show in this part of the target.
    Rect sourceOf(Rect target) const;
    /// What lies under the centre of a target pixel.
    Fixed sourceOf(Point target) const;
    /// How far the source moves from one target pixel to the next on its right.
    Fixed step() const { return across_; }

private:
    Point position_;
    Point origin_;
    bool vanishes_;
    Vec2 xAxis_; ///< The picture's own axes, on the target.
    Vec2 yAxis_;
    Fixed across_;
    Fixed down_;
};

inline Rect Placement::bounds(Rect part) const {
    if (!unchangedInShape())
        return Projection(*this).bounds(part);
    return {position.x + (flipX ? origin.x - part.right() : part.x - origin.x),
            position.y + (flipY ? origin.y - part.bottom() : part.y - origin.y), part.width, part.height};
}

} // namespace footlight
