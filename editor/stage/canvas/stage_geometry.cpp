#include "editor/stage/canvas/stage_geometry.h"

#include <QCoreApplication>

namespace footlight {

double snapped(double coordinate, int grid) {
    return std::floor(coordinate / grid + 0.5) * grid;
}

Point snapped(Vec2 position, int grid) {
    return toPixel(Vec2{snapped(position.x, grid), snapped(position.y, grid)});
}

Rect betweenCorners(Point a, Point b) {
    return Rect::between(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y));
}

Rect withSidesAt(Rect rect, Point sides, Point to) {
    return Rect::between(sides.x < 0 ? std::min(to.x, rect.right() - 1) : rect.x,
                         sides.y < 0 ? std::min(to.y, rect.bottom() - 1) : rect.y,
                         sides.x > 0 ? std::max(to.x, rect.x + 1) : rect.right(),
                         sides.y > 0 ? std::max(to.y, rect.y + 1) : rect.bottom());
}

Qt::CursorShape resizeCursor(Point sides) {
    if (sides.x == 0 || sides.y == 0)
        return sides.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return sides.x == sides.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

QString describe(Rect rect) {
    return QCoreApplication::translate("Gesture", "%1 × %2 at %3, %4")
        .arg(rect.width)
        .arg(rect.height)
        .arg(rect.x)
        .arg(rect.y);
}

Rect cellsBetween(Point a, Point b) {
    return Rect::at(a, {1, 1}).united(Rect::at(b, {1, 1}));
}

Point stepOf(std::string_view direction) {
    return {(direction == "right") - (direction == "left"), (direction == "down") - (direction == "up")};
}

std::string_view directionOf(Point step) {
    if (step.x != 0)
        return step.x < 0 ? "left" : "right";
    return step.y < 0 ? "up" : "down";
}

Point stepOfKey(int key) {
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace footlight
