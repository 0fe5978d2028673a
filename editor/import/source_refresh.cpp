#include "editor/import/source_refresh.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/document/layer_versions.h"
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
    SourceRefresh(Studio& studio, QWidget* parent, ItemRef picture, bool mayAsk)
        : studio_(studio), parent_(parent), picture_(std::move(picture)), mayAsk_(mayAsk) {}

    void run() {
        Document& document = studio_.document();
        const Project project = document.project(); // Keeps the item alive while a dialog is open.
        const Item* item = picture_.in(project);
        const QString name = toQt(picture_.name);
        std::optional<SourceRecord> record = item ? sourceRecordIn(item->json(), document.folder()) : std::nullopt;
        if (!record) {
            tellOfNoSource();
            return;
        }
        if (!findSources(record->files))
            return;
        const bool isChanged = wasChangedHere(*item, *record);
        if (isChanged && !mayAsk_) {
            tellOfNews();
            return;
        }
        if (isChanged &&
            !FilePrompts::confirm(
                parent_, name,
                tr("“%1” has been changed here since it was imported. Refreshing replaces those changes.").arg(name),
                tr("Refresh Anyway")))
            return;
        Arrival arrival{.kind = item->kind, .name = item->name, .recipe = record->recipe};
        ReplacedSheet sheet(document, arrival, Purpose::Refresh);
        Result<Prepared> prepared;
        if (!runWithProgress(parent_, tr("Reading…"), [&](Progress&) {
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
        if (!doubts.empty() && !mayAsk_) {
            tellOfNews();
            return;
        }
        if (!doubts.confirm(parent_, ReplacedSheet::warning()))
            return;
        bringIn(edit, arrival, std::move(*prepared), Purpose::Refresh);
        if (!edit.commit())
            return;
        studio_.showStatus(tr("Refreshed “%1” from %2").arg(name, toQt(record->files[0].filename())));
        doubts.listAfterEdit();
    }

    void forget() {
        Document& document = studio_.document();
        const Item* item = picture_.in(document.project());
        if (!item || !sourceRecordIn(item->json(), document.folder())) {
            tellOfNoSource();
            return;
        }
        const bool isAlone = item->json()["editor"].items.size() == 1;
        Edit edit(document, tr("Forget the source"));
        edit.remove(item->source->path(), isAlone ? JsonPath{"editor"} : JsonPath{"editor", "source"});
        if (edit.commit())
            studio_.showStatus(tr("“%1” no longer follows its source.").arg(toQt(picture_.name)));
    }

private:
    void tellOfNoSource() const {
        studio_.showError(tr("“%1” was not imported, so it has no source.").arg(toQt(picture_.name)));
    }

    bool wasChangedHere(const Item& item, const SourceRecord& record) const {
        const Document& document = studio_.document();
        const Result<SharedImage> image = document.image(item.path);
        const std::string_view layerFile = document.text(layerPathOf(item, document.files()));
        return (image && fingerprintOf(**image) != record.fingerprint) ||
               (!layerFile.empty() && digestOf(asBytes(layerFile)) != record.layersDigest);
    }

    void tellOfNews() const {
        const QString news =
            tr("The source of “%1” has changed. Open it, and choose File > Refresh from Source to take that in.")
                .arg(toQt(picture_.name));
        studio_.showStatus(news);
        studio_.log(news);
    }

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
        const std::filesystem::path& folder = studio_.document().folder();
        if (std::ranges::all_of(files, [&](const std::filesystem::path& file) { return mayRead(file, folder); }))
            return true;
        QStringList names;
        for (const std::filesystem::path& file : files)
            names << toQt(file.filename());
        const bool several = names.size() > 1;
        const QString title = several ? tr("Where Are %1 to %2? Select Them All").arg(names.front(), names.back())
                                      : tr("Where Is %1?").arg(names.front());
        QStringList found = FilePrompts::askToOpen(parent_, title, {FilePrompts::filterFor(Medium::Picture)}, several);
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

    Studio& studio_;
    QWidget* parent_;
    ItemRef picture_;
    bool mayAsk_;
};

} // namespace

void refreshFromSource(Workspace& workspace) {
    workspace.flush();
    SourceRefresh(workspace.studio(), &workspace, workspace.item(), true).run();
}

void forgetSource(Workspace& workspace) {
    workspace.flush();
    SourceRefresh(workspace.studio(), &workspace, workspace.item(), true).forget();
}

void followSource(Studio& studio, QWidget* window, const ItemRef& picture) {
    SourceRefresh(studio, window, picture, false).run();
}

} // namespace footlight::importing
