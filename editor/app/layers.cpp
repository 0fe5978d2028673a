#include "editor/app/layers.h"

#include "editor/cues/install.h"
#include "editor/export/export_dialog.h"
#include "editor/import/install.h"
#include "editor/paint/install.h"
#include "editor/preview/install.h"
#include "editor/project/install.h"
#include "editor/sound/install.h"
#include "editor/stage/install.h"

namespace footlight {

void installLayers(Workbench& workbench) {
    installStage(workbench);
    installPreview(workbench);
    installCues(workbench);
    installImport(workbench);
    installExport(workbench);
    installPaint(workbench);
    installSound(workbench);
    // Last, since the browser lists the views of the others.
    installProject(workbench);
}

} // namespace footlight
