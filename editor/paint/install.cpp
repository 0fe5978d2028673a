#include "editor/paint/install.h"

#include "editor/paint/paint_workspace.h"
#include "editor/ui/window/workbench.h"

namespace footlight {

void installPaint(Workbench& workbench) {
    workbench.addWorkspaceType({
        .id = ViewId::Paint,
        .title = paint::PaintWorkspace::tr("Paint"),
        .icon = "pencil",
        .usualFor = {FileKind::Sprite, FileKind::Background},
        .create = [&studio = workbench.studio(), kit = std::make_shared<paint::Kit>()](
                      const ItemRef& item) { return new paint::PaintWorkspace(studio, item, kit); },
        .wantsPanels = false,
    });
}

} // namespace footlight
