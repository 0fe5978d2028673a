#include "editor/stage/tools/walk_behind_tool.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/walk_behind.h"
#include <QPolygonF>

namespace footlight {

void WalkBehindTool::activated() {
    canvas().setToolCursor(Qt::CrossCursor);
    // Backspace then takes back a point, and deletes nothing.
    studio().selection().select({});
}

void WalkBehindTool::pressed(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton) {
        if (!keyPressed(Qt::Key_Backspace))
            emit canvas().toolFinished();
    } else if (closesOutline(pointer)) {
        finish();
    } else {
        outline_.push_back(snapped(pointer.position, 1));
        pressedAt_ = pointer_ = pointer.inWidget;
    }
    canvas().update();
}

void WalkBehindTool::moved(const Pointer& pointer) {
    if (outline_.empty())
        return;
    pointer_ = pointer.inWidget;
    const bool isDown = pointer.buttons.testFlag(Qt::LeftButton);
    tracing_ = isDown && (tracing_ || distance(pointer_, pressedAt_) >= dragThreshold);
    if (const Point point = snapped(pointer.position, 1); tracing_ && point != outline_.back())
        outline_.push_back(point);
    canvas().update();
}

void WalkBehindTool::released(const Pointer& pointer) {
    if (std::exchange(tracing_, false) && closesOutline(pointer))
        finish();
}

void WalkBehindTool::doubleClicked(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton || !keyPressed(Qt::Key_Return))
        pressed(pointer);
}

bool WalkBehindTool::keyPressed(int key) {
    if (isEnter(key) && outline_.size() >= 3)
        finish();
    else if (key == Qt::Key_Backspace && !outline_.empty())
        outline_.pop_back();
    else
        return false;
    return true;
}

bool WalkBehindTool::cancel() {
    canvas().update();
    return !std::exchange(outline_, {}).empty();
}

void WalkBehindTool::paint(QPainter& painter) {
    if (outline_.empty())
        return;
    QPolygonF points;
    for (const Point point : outline_)
        points << canvas().toWidget(toVec2(point));
    paintLine(painter, points << pointer_, colorOf(ObjectKind::Player));
    paintHandle(painter, points.front(), true);
}

QString WalkBehindTool::hint() const {
    return outline_.empty() ? tr("Outline the part of the background that players should pass behind")
                            : tr("Return to the first point, or press Enter");
}

bool WalkBehindTool::closesOutline(const Pointer& pointer) const {
    return outline_.size() >= 3 && distance(pointer.inWidget, canvas().toWidget(toVec2(outline_.front()))) <= gripReach;
}

void WalkBehindTool::finish() {
    const std::vector<Point> outline = std::exchange(outline_, {});
    const bool wasSorted = canvas().layout()->info().sortByY;
    context().edit(tr("Add walk-behind"),
                   [&](Edit& edit, const SceneLayout& layout) { return addWalkBehind(edit, layout, outline); });
    if (!wasSorted && canvas().layout()->info().sortByY)
        studio().showStatus(tr("The scene now sorts its players by y."));
    emit canvas().toolFinished();
}

} // namespace footlight
