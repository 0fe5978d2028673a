#include "editor/import/install.h"

#include "editor/formats/csv_file.h"
#include "editor/import/dialog/import_dialog.h"
#include "editor/import/file_prompts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"

namespace footlight {
namespace {

using namespace importing;

void importFiles(Workbench& workbench, const QStringList& given) {
    const QStringList chosen = given.isEmpty() ? FilePrompts::askToOpen(&workbench, ImportDialog::tr("Import"),
                                                                        FilePrompts::importFilters(), true)
                                               : given;
    std::vector<std::filesystem::path> paths;
    QStringList tables;
    for (const QString& path : chosen) {
        if (isCsvPath(toPath(path)))
            tables.append(path);
        else
            paths.push_back(toPath(QFileInfo(path).absoluteFilePath()));
    }
    // Tables are made by the layer that edits them, which hears the same requests.
    if (given.isEmpty() && !tables.isEmpty())
        workbench.studio().importFiles(tables);
    Delivery delivery;
    const auto read = [&](Progress& progress) { delivery = readOutsideFiles(paths, progress); };
    if (paths.empty() || !runWithProgress(&workbench, ImportDialog::tr("Reading…"), read))
        return;
    const Workspace* current = workbench.currentWorkspace();
    auto* dialog =
        new ImportDialog(workbench.studio(), std::move(delivery), current ? current->item() : ItemRef(), &workbench);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void installImport(Workbench& workbench) {
    Studio& studio = workbench.studio();
    QObject::connect(&studio, &Studio::importRequested, &workbench,
                     [&workbench](const QStringList& paths) { importFiles(workbench, paths); });
    studio.actions().add({"file.import", ImportDialog::tr("Import…"), "import", "Ctrl+I", Menu::File, 25}, &workbench,
                         [&studio] { studio.importFiles({}); });
}

} // namespace footlight
