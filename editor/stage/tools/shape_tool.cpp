#include "editor/stage/tools/shape_tool.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_builder.h"

#include <QPainter>
#include <QPainterPath>

namespace footlight {

void ShapeTool::activated() {
    canvas().setToolCursor(Qt::CrossCursor);
}

/// A line joins two pixels, and the others lie between two corners.
Point ShapeTool::pointOf(const Pointer& pointer) const {
    const int step = context().snapStep(pointer.modifiers);
    return kind_ == Figure::Kind::Line && step == 1 ? pointer.pixel : snapped(pointer.position, step);
}

Rect ShapeTool::rect() const {
    return kind_ == Figure::Kind::Line ? cellsBetween(*start_, end_) : betweenCorners(*start_, end_);
}

void ShapeTool::pressed(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton)
        start_ = end_ = pointOf(pointer);
    else if (!cancel())
        emit canvas().toolFinished();
}

void ShapeTool::moved(const Pointer& pointer) {
    if (!start_)
        return;
    Point way = pointOf(pointer) - *start_;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        const int side = std::max(std::abs(way.x), std::abs(way.y));
        const auto even = [&](int length) {
            return kind_ == Figure::Kind::Line && 2 * std::abs(length) < side ? 0 : length < 0 ? -side : side;
        };
        way = {even(way.x), even(way.y)};
    }
    end_ = *start_ + way;
    canvas().update();
}

void ShapeTool::released(const Pointer& pointer) {
    moved(pointer);
    if (!start_ || *start_ == end_ || rect().empty()) {
        cancel();
        return;
    }
    const std::string_view name = describe(Property::Shape).field.schema->choices[static_cast<std::size_t>(kind_)];
    const Rect bounds = rect();
    Json values = Json::object();
    values.set("shape", Json::ofText(name))
        .set("width", Json::ofNumber(bounds.width))
        .set("height", Json::ofNumber(bounds.height));
    Point origin = bounds.corner();
    // A line that rises is one that falls, upside down.
    if (kind_ == Figure::Kind::Line && 1LL * (end_.x - start_->x) * (end_.y - start_->y) < 0) {
        values.set("flip_y", Json::ofBoolean(true));
        origin.y = bounds.bottom();
    }
    cancel();
    context().edit(tr("Add shape"), [&](Edit& edit, const SceneLayout& layout) {
        return Selection{SceneBuilder(edit, layout).addPlayer(name, values, origin)};
    });
    emit canvas().toolFinished();
}

bool ShapeTool::cancel() {
    canvas().update();
    return std::exchange(start_, {}).has_value();
}

void ShapeTool::paint(QPainter& painter) {
    if (!start_)
        return;
    const auto middleOf = [this](Point pixel) { return canvas().toWidget(toVec2(pixel) + Vec2{0.5, 0.5}); };
    QPainterPath outline;
    if (kind_ == Figure::Kind::Line)
        outline.addPolygon(QList{middleOf(*start_), middleOf(end_)});
    else if (kind_ == Figure::Kind::Disc)
        outline.addEllipse(canvas().toWidget(rect()));
    else
        outline.addRect(canvas().toWidget(rect()));
    for (const QPolygonF& points : outline.toSubpathPolygons())
        paintLine(painter, points, colorOf(ObjectKind::Player));
}

QString ShapeTool::hint() const {
    if (start_)
        return describe(rect());
    return kind_ == Figure::Kind::Line ? tr("Drag from end to end; Shift for steps of 45°")
                                       : tr("Drag from corner to corner; Shift for equal sides");
}

} // namespace footlight
