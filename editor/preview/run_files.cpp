#include "editor/preview/run_files.h"

#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/ui/conversions.h"
#include "engine/cues/compile.h"

#include <QFileInfo>

namespace footlight {

void openRunFile(Preview& preview, const QString& path) {
    Studio& studio = preview.studio();
    const SharedGame game = studio.document().game();
    const SourceFile file(QFileInfo(path).fileName().toStdString(), fileOnDisk(toPath(path)), FileKind::Take);
    if (hasErrors(file.diagnostics())) {
        studio.showError(file.diagnostics().front());
    } else if (const Json& id = file.root()["editor"]["game"]; id && id.text != game->id) {
        studio.showError(Preview::tr("That run is of another game."));
    } else if (const Result<Take> run = readTake(*game, file); !run) {
        studio.showError(run.error());
    } else {
        preview.openRun(*run);
    }
}

} // namespace footlight
