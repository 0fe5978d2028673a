#include "editor/paint/install.h"

#include "editor/paint/in_place_painter.h"
#include "editor/paint/paint_workspace.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"

namespace footlight {

void installPaint(Workbench& workbench) {
    Studio& studio = workbench.studio();
    const auto kit = std::make_shared<paint::Kit>();
    QObject::connect(
        &studio, &Studio::paintInPlaceRequested, &workbench,
        [&studio, kit](const PaintInPlaceRequest& request) { new paint::InPlacePainter(studio, request, kit); });
    workbench.addWorkspaceType({
        .id = ViewId::Paint,
        .title = paint::PaintWorkspace::tr("Paint"),
        .icon = "pencil",
        .usualFor = {FileKind::Sprite, FileKind::Background},
        .create = [&studio, kit](const ItemRef& item) { return new paint::PaintWorkspace(studio, item, kit); },
        .wantsPanels = false,
    });
}

} // namespace footlight
