#include "editor/stage/tools/text_tool.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/scene_builder.h"

namespace footlight {

void TextTool::pressed(const Pointer& pointer) {
    const SharedLayout before = canvas().layout();
    const Selection under = before->playersAt(pointer.pixel);
    if (pointer.button != Qt::LeftButton) {
        emit canvas().toolFinished();
        return;
    }
    if (!under.empty() && before->isText(under.front().index)) {
        studio().selection().select({under.front()});
    } else {
        context().edit(tr("Add text"), [&](Edit& edit, const SceneLayout& layout) {
            const Point position = snapped(pointer.position, context().snapStep(pointer.modifiers));
            return Selection{SceneBuilder(edit, layout).addText(position)};
        });
    }
    emit canvas().toolFinished();
    if (const std::optional<std::size_t> player = onlyPlayer())
        emit context().textEditRequested(*player);
}

} // namespace footlight
