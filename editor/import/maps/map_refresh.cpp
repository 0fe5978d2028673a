#include "editor/import/maps/map_refresh.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/import/chosen_files.h"
#include "editor/import/file_prompts.h"
#include "editor/import/maps/map_imports.h"
#include "editor/import/source_record.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workspace.h"
#include "engine/base/files.h"

#include <QMessageBox>

namespace footlight::importing {
namespace {

class MapRefresh {
    Q_DECLARE_TR_FUNCTIONS(MapRefresh)

public:
    static void run(Workspace& workspace) {
        Studio& studio = workspace.studio();
        const MapDestination destination = destinationIn(studio.document());
        const Item* scene = workspace.item().in(destination.project);
        const QString name = toQt(workspace.item().name);
        const auto record = scene ? sourceRecordIn(scene->json(), destination.folder) : std::nullopt;
        if (!record) {
            studio.showError(tr("“%1” was not imported, so it has no source.").arg(name));
            return;
        }
        const std::filesystem::path path = findSource(workspace, record->files[0]);
        Result<MapPlan> plan;
        QStringList notes;
        const auto read = [&](Progress&) {
            plan = readOutsideFile(path).and_then([&](const SharedOutsideFile& file) -> Result<MapPlan> {
                if (!file->map())
                    return fail(
                        Diagnostic{"this is neither a map of Tiled nor a project of LDtk"_msg}.in(toText(path)));
                notes = linesOf(file->map()->notes);
                return planMap(*file->map(), path, scene->name, destination);
            });
        };
        if (path.empty() || !runWithProgress(&workspace, tr("Reading…"), read))
            return;
        if (!plan) {
            studio.showError(plan.error());
            return;
        }
        const QString question = overwritingQuestion(plan->merging);
        if (!question.isEmpty() && !FilePrompts::confirm(&workspace, name, question, tr("Refresh Anyway")))
            return;
        Edit edit(studio.document(), tr("Refresh from source"));
        plan->apply(edit);
        if (!edit.commit())
            return;
        studio.showStatus(tr("Refreshed “%1” from %2").arg(name, toQt(path.filename())));
        showMapNotes(workspace.window(), name,
                     linesOf(plan->merging.notes) + (plan->hasNewNotes ? notes : QStringList()));
    }

private:
    /// The user points out a source that has moved, or that only the game has named so far. Empty if they do not.
    static std::filesystem::path findSource(Workspace& workspace, const std::filesystem::path& recorded) {
        const std::filesystem::path& folder = workspace.document().folder();
        if (mayRead(recorded, folder))
            return recorded;
        const QStringList found =
            FilePrompts::askToOpen(&workspace, tr("Where Is %1?").arg(toQt(recorded.filename())),
                                   {FilePrompts::filterFor(Medium::Map), tr("All files") + " (*)"}, false);
        if (found.isEmpty())
            return {};
        std::filesystem::path path = toPath(found.front());
        rememberChosen({&path, 1}, folder);
        return path;
    }
};

} // namespace

void addSceneFileActions(Workspace& workspace) {
    constexpr int menuGroup = 25;
    workspace.studio().actions().addTo(
        &workspace,
        {"scene.refresh", MapRefresh::tr("Refresh from Source"), "refresh", "Ctrl+Shift+R", Menu::File, menuGroup},
        [&workspace] {
            workspace.flush();
            MapRefresh::run(workspace);
        });
}

void showMapNotes(QWidget* parent, const QString& title, const QStringList& lines) {
    if (lines.isEmpty())
        return;
    auto* box = new QMessageBox(QMessageBox::Information, title, lines.join("\n\n"), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace footlight::importing
