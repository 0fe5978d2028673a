#include "editor/app/layers.h"

#include "editor/export/export_dialog.h"

namespace footlight {

void installLayers(Workbench& workbench) {
    installExport(workbench);
}

} // namespace footlight
