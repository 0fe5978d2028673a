#include "editor/stage/tools/area_tool.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/scene_builder.h"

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

} // namespace footlight
