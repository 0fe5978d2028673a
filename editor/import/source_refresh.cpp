#include "editor/import/source_refresh.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/import/chosen_files.h"
#include "editor/import/file_prompts.h"
#include "editor/import/replaced_sheet.h"
#include "editor/import/source_record.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/doubtful_uses.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workspace.h"
#include "engine/base/files.h"

namespace footlight::importing {
namespace {

class SourceRefresh {
    Q_DECLARE_TR_FUNCTIONS(SourceRefresh)

public:
    explicit SourceRefresh(Workspace& workspace) : workspace_(workspace), studio_(workspace.studio()) {}

    void run() {
        Document& document = workspace_.document();
        const Project project = document.project(); // Keeps the item alive while a dialog is open.
        const Item* item = workspace_.item().in(project);
        const QString name = toQt(workspace_.item().name);
        std::optional<SourceRecord> record = item ? sourceRecordIn(item->json(), document.folder()) : std::nullopt;
        if (!record) {
            studio_.showError(tr("“%1” was not imported, so it has no source.").arg(name));
            return;
        }
        if (!findSources(record->files))
            return;
        if (const Result<SharedImage> image = document.image(item->path);
            image && fingerprintOf(**image) != record->fingerprint &&
            !FilePrompts::confirm(
                &workspace_, name,
                tr("“%1” has been changed here since it was imported. Refreshing replaces those changes.").arg(name),
                tr("Refresh Anyway")))
            return;
        Arrival arrival{.kind = item->kind, .name = item->name, .recipe = record->recipe};
        ReplacedSheet sheet(document, arrival, Purpose::Refresh);
        Result<Prepared> prepared;
        if (!runWithProgress(&workspace_, tr("Reading…"), [&](Progress&) {
                prepared = reread(record->files, arrival);
                if (prepared)
                    sheet.findFramesIn(*prepared);
            }))
            return;
        if (!prepared) {
            studio_.showError(prepared.error());
            return;
        }
        Edit edit(document, tr("Refresh from source"));
        const DoubtfulUses doubts(studio_, name, ReplacedSheet::follow(edit, {&sheet, 1}));
        if (!doubts.confirm(&workspace_, ReplacedSheet::warning()))
            return;
        bringIn(edit, arrival, std::move(*prepared), Purpose::Refresh);
        if (!edit.commit())
            return;
        studio_.showStatus(tr("Refreshed “%1” from %2").arg(name, toQt(record->files[0].filename())));
        doubts.listAfterEdit();
    }

private:
    static Result<Prepared> reread(std::span<const std::filesystem::path> paths, Arrival& arrival) {
        for (const std::filesystem::path& path : paths) {
            const Result<SharedOutsideFile> file = readOutsideFile(path);
            if (!file)
                return fail(file.error());
            if ((*file)->medium() != Medium::Picture)
                return fail(Diagnostic{"this is not a picture"_msg}.in(toText(path)));
            arrival.files.push_back(*file);
        }
        return prepare(arrival);
    }

    /// The user points out sources that have moved, and those that only the game has named so far.
    bool findSources(std::vector<std::filesystem::path>& files) {
        const std::filesystem::path& folder = workspace_.document().folder();
        if (std::ranges::all_of(files, [&](const std::filesystem::path& file) { return mayRead(file, folder); }))
            return true;
        QStringList names;
        for (const std::filesystem::path& file : files)
            names << toQt(file.filename());
        const bool several = names.size() > 1;
        const QString title = several ? tr("Where Are %1 to %2? Select Them All").arg(names.front(), names.back())
                                      : tr("Where Is %1?").arg(names.front());
        QStringList found =
            FilePrompts::askToOpen(&workspace_, title, {FilePrompts::filterFor(Medium::Picture)}, several);
        if (found.isEmpty())
            return false;
        const auto placeOf = [&](const QString& path) { return names.indexOf(QFileInfo(path).fileName()); };
        if (several && (found.size() != names.size() || std::ranges::count(found, -1, placeOf) > 0)) {
            studio_.showError(tr("Select the %n files from %1 to %2.", nullptr, static_cast<int>(names.size()))
                                  .arg(names.front(), names.back()));
            return false;
        }
        std::ranges::sort(found, {}, placeOf);
        std::ranges::transform(found, files.begin(), [](const QString& path) { return toPath(path); });
        rememberChosen(files, folder);
        return true;
    }

    Workspace& workspace_;
    Studio& studio_;
};

} // namespace

void refreshFromSource(Workspace& workspace) {
    workspace.flush();
    SourceRefresh(workspace).run();
}

} // namespace footlight::importing
