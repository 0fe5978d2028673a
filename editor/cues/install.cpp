#include "editor/cues/install.h"

#include "editor/cues/workspace.h"
#include "editor/ui/window/workbench.h"

namespace footlight {

void installCues(Workbench& workbench) {
    Studio& studio = workbench.studio();
    workbench.addWorkspaceType(
        {.id = ViewId::Cues,
         .title = CueWorkspace::tr("Cues"),
         .icon = QStringLiteral("diagram"),
         .usualFor = {FileKind::Role, FileKind::Behaviour},
         .alsoFor = {FileKind::Game, FileKind::Scene, FileKind::Sprite, FileKind::Background, FileKind::Sound,
                     FileKind::Emitter, FileKind::Strings, FileKind::Take, FileKind::Table},
         .create = [&studio](const ItemRef& item) { return new CueWorkspace(studio, item); },
         .showsText = true,
         .wantsPanels = false});
}

} // namespace footlight
