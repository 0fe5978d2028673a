#include "editor/stage/drawing_tools.h"

#include "editor/stage/gestures.h"
#include "editor/stage/json_values.h"
#include "editor/stage/scene_edits.h"
#include "editor/stage/stage_overlay.h"
#include "editor/stage/walk_behind.h"

#include <QPolygonF>

namespace footlight {

void AreaTool::activated() {
    canvas().setToolCursor(Qt::CrossCursor);
    if (StageOptions options = context().options(); !std::exchange(options.showsAreas, true))
        context().setOptions(options);
}

void AreaTool::pressed(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton) {
        start_ = snapped(pointer.position, context().snapStep(pointer.modifiers));
        rect_ = {};
    } else if (!cancel()) {
        emit canvas().toolFinished();
    }
}

void AreaTool::moved(const Pointer& pointer) {
    if (!start_)
        return;
    rect_ = betweenCorners(*start_, snapped(pointer.position, context().snapStep(pointer.modifiers)));
    canvas().update();
}

void AreaTool::released(const Pointer& pointer) {
    moved(pointer);
    if (!cancel() || rect_.empty())
        return;
    const QString label = kind_ == ObjectKind::Portal ? tr("Add portal")
                          : kind_ == ObjectKind::Wall ? tr("Add wall")
                                                      : tr("Add zone");
    context().edit(label, [this](Edit& edit, const SceneLayout& layout) {
        return Selection{SceneBuilder(edit, layout).addArea(kind_, rect_)};
    });
    // Walls come in numbers. A portal or a zone wants its handles and the inspector next.
    if (kind_ != ObjectKind::Wall)
        emit canvas().toolFinished();
}

bool AreaTool::cancel() {
    canvas().update();
    return std::exchange(start_, {}).has_value();
}

void AreaTool::paint(QPainter& painter) {
    if (start_ && !rect_.empty())
        paintArea(painter, canvas().toWidget(rect_), kind_, true);
}

QString AreaTool::hint() const {
    return start_ ? describe(rect_) : tr("Drag from corner to corner");
}

void TextTool::pressed(const Pointer& pointer) {
    const SharedLayout before = canvas().layout();
    const Selection under = before->playersAt(pointer.pixel);
    if (pointer.button != Qt::LeftButton) {
        emit canvas().toolFinished();
        return;
    }
    if (!under.empty() && before->isText(under.front().index)) {
        studio().select({under.front()});
    } else {
        context().edit(tr("Add text"), [&](Edit& edit, const SceneLayout& layout) {
            const Json text = Json::object().set("text", Json::ofText(tr("Text").toStdString()));
            return Selection{
                SceneBuilder(edit, layout)
                    .addPlayer("label", text, snapped(pointer.position, context().snapStep(pointer.modifiers)))};
        });
    }
    emit canvas().toolFinished();
    if (const std::optional<std::size_t> player = onlyPlayer())
        emit canvas().textEditRequested(*player);
}

void WalkBehindTool::activated() {
    canvas().setToolCursor(Qt::CrossCursor);
    // Backspace then takes back a point, and deletes nothing.
    studio().select({});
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
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && outline_.size() >= 3)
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
