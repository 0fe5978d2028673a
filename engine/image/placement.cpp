#include "engine/image/placement.h"

#include "engine/base/maths.h"

namespace footlight {
namespace {

// Between these scales the fixed point neither overflows nor loses a pixel.
constexpr double smallestScale = 1.0 / 1024;
constexpr double largestScale = 65536;
constexpr std::int64_t one = std::int64_t{1} << Projection::fractionBits;

/// Always even, so that half a step is exact.
std::int64_t toFixed(double value) {
    return 2 * static_cast<std::int64_t>(std::round(value * (one >> 1)));
}

std::int64_t project(int origin, std::int64_t across, std::int64_t down, Point offset) {
    const double roughly = (static_cast<double>(across) * offset.x + static_cast<double>(down) * offset.y) / one;
    if (std::fabs(roughly) > 2.0 * farthestPixel)
        return (roughly < 0 ? -2 : 2) * one * farthestPixel;
    // The two products may each overflow and still cancel.
    const std::uint64_t sum = static_cast<std::uint64_t>(across) * static_cast<std::uint64_t>(offset.x) +
                              static_cast<std::uint64_t>(down) * static_cast<std::uint64_t>(offset.y);
    return origin * one + static_cast<std::int64_t>(sum) + (across + down) / 2;
}

} // namespace

Point Placement::sourceOf(Point target) const {
    return Projection(*this).sourceOf(target).pixel();
}

Projection::Projection(const Placement& placement)
    : position_(placement.position), origin_(placement.origin),
      vanishes_(!(std::fabs(placement.scale * placement.axisScale.x) >= smallestScale) ||
                !(std::fabs(placement.scale * placement.axisScale.y) >= smallestScale) ||
                !std::isfinite(placement.angle)) {
    if (vanishes_)
        return;
    const auto scaleBy = [&](double factor, bool flipped) {
        return std::clamp(placement.scale * (flipped ? -factor : factor), -largestScale, largestScale);
    };
    const double sine = placement.angle == 0 ? 0 : sinDegrees(placement.angle);
    const double cosine = placement.angle == 0 ? 1 : cosDegrees(placement.angle);
    const double scaleX = scaleBy(placement.axisScale.x, placement.flipX);
    const double scaleY = scaleBy(placement.axisScale.y, placement.flipY);
    xAxis_ = Vec2{cosine, sine} * scaleX;
    yAxis_ = Vec2{-sine, cosine} * scaleY;
    across_ = {toFixed(cosine / scaleX), toFixed(-sine / scaleY)};
    down_ = {toFixed(sine / scaleX), toFixed(cosine / scaleY)};
}

Rect Projection::bounds(Rect part) const {
    if (vanishes_ || part.empty())
        return Rect::at(position_, {});
    const Vec2 corner =
        Vec2{1.0 * position_.x, 1.0 * position_.y} + xAxis_ * (part.x - origin_.x) + yAxis_ * (part.y - origin_.y);
    const Vec2 top = xAxis_ * part.width;
    const Vec2 side = yAxis_ * part.height;
    // A pixel shows what lies under its centre. One whose centre is on the very edge may go either way.
    constexpr double margin = 1.0 / 64;
    const auto first = [](double start, double a, double b) {
        return toPixel(start + std::min(a, 0.0) + std::min(b, 0.0) + 0.5 - margin);
    };
    const auto end = [](double start, double a, double b) {
        return toPixel(start + std::max(a, 0.0) + std::max(b, 0.0) + 0.5 + margin);
    };
    return Rect::between(first(corner.x, top.x, side.x), first(corner.y, top.y, side.y), end(corner.x, top.x, side.x),
                         end(corner.y, top.y, side.y));
}

Rect Projection::sourceOf(Rect target) const {
    Rect around;
    if (vanishes_ || target.empty())
        return around;
    for (const int y : {target.y, target.bottom() - 1})
        for (const int x : {target.x, target.right() - 1})
            around = around.united(Rect::at(sourceOf(Point{x, y}).pixel(), {1, 1}));
    return around;
}

Projection::Fixed Projection::sourceOf(Point target) const {
    if (vanishes_)
        return {one * farthestPixel, one * farthestPixel};
    const Point offset = target - position_;
    return {project(origin_.x, across_.x, down_.x, offset), project(origin_.y, across_.y, down_.y, offset)};
}

} // namespace footlight
