#include "editor/document/sprite_json.h"
#include "editor/import/maps/tiled_tile_set.h"

#include <numbers>

namespace footlight::importing {
namespace {

/// Shapes are drawn by hand.
constexpr double slack = 1;

bool isNear(double a, double b) {
    return std::fabs(a - b) <= slack;
}

int nearestPixel(double value) {
    return toPixel(value + 0.5);
}

bool isRectangle(std::span<const Vec2> points, const Box& box) {
    const std::array<Vec2, 4> corners{
        {{box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}}};
    return points.size() == corners.size() && std::ranges::all_of(corners, [&](Vec2 corner) {
               return std::ranges::any_of(points,
                                          [&](Vec2 at) { return isNear(at.x, corner.x) && isNear(at.y, corner.y); });
           });
}

/// Its heights, if all of its points are on the tile's two sides and it stands on the bottom.
std::optional<Point> slopeOf(std::span<const Vec2> points, Size tile, bool isClosed) {
    std::array<std::vector<double>, 2> sides;
    for (const Vec2 point : points) {
        if (!isNear(point.x, 0) && !isNear(point.x, tile.width))
            return std::nullopt;
        sides[isNear(point.x, 0) ? 0 : 1].push_back(point.y);
    }
    for (const std::vector<double>& side : sides) {
        if (side.empty() || (isClosed && std::ranges::max(side) < tile.height - slack))
            return std::nullopt;
    }
    const auto heightOf = [&](const std::vector<double>& side) {
        return std::clamp(tile.height - nearestPixel(std::ranges::min(side)), 0, tile.height);
    };
    return Point{heightOf(sides[0]), heightOf(sides[1])};
}

} // namespace

Vec2 turned(Vec2 point, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(radians) - point.y * std::sin(radians),
            point.x * std::sin(radians) + point.y * std::cos(radians)};
}

std::vector<Vec2> outlineOf(const Json& object) {
    std::vector<Vec2> points;
    for (const Json& point : (object["polygon"] ? object["polygon"] : object["polyline"]).items)
        points.push_back({numberIn(point, "x"), numberIn(point, "y")});
    const Vec2 size{numberIn(object, "width"), numberIn(object, "height")};
    if (points.empty())
        points = {{}, {size.x, 0}, size, {0, size.y}};
    const Vec2 place{numberIn(object, "x"), numberIn(object, "y")};
    for (Vec2& point : points)
        point = place + turned(point, numberIn(object, "rotation"));
    return points;
}

Box boundsOf(std::span<const Vec2> points) {
    Box box{points[0].x, points[0].y, points[0].x, points[0].y};
    for (const Vec2 point : points)
        box = box.united({point.x, point.y, point.x, point.y});
    return box;
}

bool isBox(const Json& object) {
    const std::vector<Vec2> points = outlineOf(object);
    return !object["polyline"] && isRectangle(points, boundsOf(points));
}

bool addCollider(MapSprite& sprite, int frame, const Json& objects) {
    std::vector<Vec2> points;
    for (const Json& object : objects.items)
        std::ranges::copy(outlineOf(object), std::back_inserter(points));
    const Json& only = objects[0];
    const bool isPlain = objects.items.size() == 1 && !truthIn(only, "ellipse") && !truthIn(only, "capsule");
    const std::optional<Point> slope = isPlain ? slopeOf(points, sprite.frameSize, !only["polyline"]) : std::nullopt;
    if (slope && slope->x != slope->y) {
        sprite.describe(frame, "slope", numberList({slope->x, slope->y}));
        return true;
    }
    const Box box = boundsOf(points);
    const Rect whole = Rect::at({}, sprite.frameSize);
    const Point corner{nearestPixel(box.left), nearestPixel(box.top)};
    const Rect rect = Rect::between(corner.x, corner.y, std::max(nearestPixel(box.right), corner.x + 1),
                                    std::max(nearestPixel(box.bottom), corner.y + 1))
                          .intersected(whole);
    if (rect != whole && !rect.empty())
        sprite.describe(frame, "box", rectJson(rect));
    return isPlain && !rect.empty() && isBox(only);
}

} // namespace footlight::importing
