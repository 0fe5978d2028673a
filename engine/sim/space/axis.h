#pragma once

#include "engine/sim/state.h"

namespace footlight {

/// Boxes nearer than this to touching count as touching, so that rounding never lets a player into a wall.
inline constexpr double contactSlack = 1e-7;

/// Lets one piece of code serve for both directions of movement.
struct Axis {
    Property position;
    Property velocity;
    double Vec2::* of;
    double Box::* low;
    double Box::* high;
    double Box::* lowAcross;
    double Box::* highAcross;
    Side backward;
    Side forward;

    bool isUpright() const { return position == Property::Y; }
    double sizeOf(const Box& box) const { return box.*high - box.*low; }
    bool linesUp(const Box& a, const Box& b) const {
        return a.*lowAcross < b.*highAcross - contactSlack && a.*highAcross > b.*lowAcross + contactSlack;
    }
    /// How far `a` can move before it meets `b`. It is negative if it is already past the edge.
    double gap(const Box& a, const Box& b, bool forwards) const {
        return forwards ? b.*low - a.*high : a.*low - b.*high;
    }
    bool isFlush(const Box& a, const Box& b, bool forwards) const {
        return linesUp(a, b) && std::fabs(gap(a, b, forwards)) <= contactSlack;
    }
    Vec2 vector(double distance) const {
        Vec2 result;
        result.*of = distance;
        return result;
    }
};

inline constexpr Axis across{Property::X, Property::Vx, &Vec2::x,   &Box::left, &Box::right,
                             &Box::top,   &Box::bottom, Side::Left, Side::Right};
inline constexpr Axis down{Property::Y, Property::Vy, &Vec2::y, &Box::top, &Box::bottom,
                           &Box::left,  &Box::right,  Side::Up, Side::Down};

/// Whether they overlap by more than rounding could explain. Either may be a point.
inline bool isInside(const Box& a, const Box& b) {
    return across.linesUp(a, b) && down.linesUp(a, b);
}

inline bool encloses(const Box& outer, const Box& inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

/// The places at which a player's origin would have this shape overlap the box.
inline Box grownBy(const Box& box, const Box& shape) {
    return {box.left - shape.right, box.top - shape.bottom, box.right - shape.left, box.bottom - shape.top};
}

} // namespace footlight
