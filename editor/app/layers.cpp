#include "editor/app/layers.h"

#include "editor/export/export_dialog.h"
#include "editor/paint/install.h"

namespace footlight {

void installLayers(Workbench& workbench) {
    installExport(workbench);
    installPaint(workbench);
}

} // namespace footlight
