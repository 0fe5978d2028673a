#include "editor/import/picture_files.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/import/chosen_files.h"
#include "editor/import/file_prompts.h"
#include "editor/import/formats/palette_file.h"
#include "editor/import/import_edits.h"
#include "editor/import/picture_export.h"
#include "editor/import/source_record.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio.h"
#include "editor/ui/workspace.h"
#include "engine/base/files.h"

#include <QMessageBox>

namespace footlight::importing {
namespace {

constexpr int menuGroup = 25;
constexpr int usualTicks = 6;

class PictureFiles {
    Q_DECLARE_TR_FUNCTIONS(PictureFiles)

public:
    explicit PictureFiles(Workspace& workspace)
        : workspace_(workspace), studio_(workspace.studio()), name_(toQt(workspace.item().name)) {
        workspace.flush();
        game_ = workspace.document().game();
        item_ = workspace.item().in(game_->project);
    }

    void exportSheet() {
        const SharedImage image = currentImage();
        if (!image)
            return;
        exportTo(
            FilePrompts::askToSave(&workspace_, tr("Export Sheet"),
                                   {tr("PNG (*.png)"), tr("PCX (*.pcx)"), tr("GIF (*.gif)")}, name_),
            [&](const std::string& extension) { return encodeSheet(*image, info().sheet.transparent, extension); });
    }

    void exportAnimation(const std::string& name) {
        const SharedImage image = currentImage();
        if (!image)
            return;
        const Sheet& sheet = info().sheet;
        const auto found = std::ranges::find(info().animations, name, &Animation::name);
        const Animation animation = found != info().animations.end()
                                        ? *found
                                        : Animation{.frames = wholeClip(sheet.frameCount(), true).frames,
                                                    .ticks = std::vector(sheet.frameCount(), usualTicks)};
        const auto to = FilePrompts::askToSave(
            &workspace_, tr("Export Animation"),
            {tr("Animated GIF (*.gif)"), tr("PNG, frames in a row (*.png)"), tr("PCX, frames in a row (*.pcx)")},
            toQt(
                freeItemName(Project(), item_->kind, animation.name.empty() ? item_->name : item_->name + '_' + name)));
        if (to && extensionOf(to->path) == ".gif" && !fitsAnimatedGif(*image, sheet, animation) &&
            !confirm(tr("A GIF has no translucent pixels, and at most 255 colours in a frame. Some pixels of the "
                        "exported file will differ from the sprite's."),
                     tr("Export Anyway")))
            return;
        exportTo(to, [&](const std::string& extension) {
            return encodeAnimation(*image, sheet, animation, game_->tickRate, extension);
        });
    }

    void refresh() {
        Document& document = workspace_.document();
        std::optional<SourceRecord> record = item_ ? sourceRecordIn(item_->json(), document.folder()) : std::nullopt;
        if (!record) {
            studio_.showError(tr("“%1” was not imported, so it has no source.").arg(name_));
            return;
        }
        if (!findSources(record->files))
            return;
        if (const Result<SharedImage> image = document.image(item_->path);
            image && fingerprintOf(**image) != record->fingerprint &&
            !confirm(
                tr("“%1” has been changed here since it was imported. Refreshing replaces those changes.").arg(name_),
                tr("Refresh Anyway")))
            return;
        Arrival arrival{.kind = item_->kind, .name = item_->name, .recipe = record->recipe};
        Result<Prepared> prepared;
        if (!runWithProgress(&workspace_, tr("Reading…"),
                             [&](Progress&) { prepared = reread(record->files, arrival); }))
            return;
        if (!prepared) {
            studio_.showError(prepared.error());
            return;
        }
        Edit edit(document, tr("Refresh from source"));
        bringIn(edit, arrival, std::move(*prepared), Purpose::Refresh);
        if (edit.commit())
            studio_.showStatus(tr("Refreshed “%1” from %2").arg(name_, toQt(record->files[0].filename())));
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

    bool confirm(const QString& text, const QString& proceed) {
        QMessageBox box(QMessageBox::Question, name_, text, QMessageBox::Cancel, &workspace_);
        box.setTextFormat(Qt::PlainText);
        const QPushButton* yes = box.addButton(proceed, QMessageBox::AcceptRole);
        box.exec();
        return box.clickedButton() == yes;
    }

    const SpriteInfo& info() const {
        const auto& all = item_->kind == FileKind::Sprite ? game_->sprites : game_->backgrounds;
        return all[item_->index];
    }

    SharedImage currentImage() const {
        const Result<SharedImage> image = item_ ? workspace_.document().image(item_->path) : nullptr;
        if (!image)
            studio_.showError(image.error());
        return image.value_or(nullptr);
    }

    void exportTo(const std::optional<FilePrompts::Destination>& to,
                  const std::function<Result<Bytes>(const std::string&)>& encode) {
        Result<Bytes> bytes;
        if (to &&
            runWithProgress(&workspace_, tr("Exporting…"), [&](Progress&) { bytes = encode(extensionOf(to->path)); }))
            FilePrompts::save(studio_, to->path, bytes);
    }

    Workspace& workspace_;
    Studio& studio_;
    QString name_;
    SharedGame game_; ///< Keeps `item_` alive while a dialog is open.
    const Item* item_ = nullptr;
};

} // namespace

std::optional<Palette> askForPalette(Studio& studio, QWidget* parent) {
    const QStringList chosen = FilePrompts::askToOpen(
        parent, PictureFiles::tr("Load Palette"),
        {FilePrompts::filterFor(Medium::Palette), FilePrompts::filterFor(Medium::Picture)}, false);
    if (chosen.isEmpty())
        return std::nullopt;
    const Result<Palette> palette = readOutsideFile(toPath(chosen.front()))
                                        .and_then([](const SharedOutsideFile& file) { return paletteIn(*file); })
                                        .and_then(fittingAnImage);
    if (!palette)
        studio.showError(palette.error());
    return palette ? std::optional(*palette) : std::nullopt;
}

void savePaletteAs(Studio& studio, QWidget* parent, const Palette& palette, std::string_view name) {
    const QString riff = PictureFiles::tr("RIFF palette (*.pal)");
    const QStringList filters{PictureFiles::tr("GIMP palette (*.gpl)"), PictureFiles::tr("JASC palette (*.pal)"), riff,
                              PictureFiles::tr("Adobe colour table (*.act)"), PictureFiles::tr("Hex lines (*.hex)")};
    const auto to = FilePrompts::askToSave(parent, PictureFiles::tr("Save Palette"), filters, toQt(name));
    if (!to)
        return;
    const std::string extension = extensionOf(to->path);
    const bool asRiff = extension == ".pal" && filters.value(to->filter) == riff;
    FilePrompts::save(studio, to->path, asRiff ? encodeRiffPalette(palette) : encodePalette(palette, extension));
}

void addPictureFileActions(Workspace& workspace, std::function<std::string()> currentAnimation) {
    const auto add = [&](const char* id, const QString& text, const char* icon, const char* keys,
                         std::function<void()> run) {
        workspace.studio().actions().addTo(&workspace, {id, text, icon, keys, Menu::File, menuGroup}, std::move(run));
    };
    add("picture.refresh", PictureFiles::tr("Refresh from Source"), "refresh", "Ctrl+Shift+R",
        [&workspace] { PictureFiles(workspace).refresh(); });
    const bool isSprite = workspace.item().kind == FileKind::Sprite;
    add("picture.export_sheet", isSprite ? PictureFiles::tr("Export Sheet…") : PictureFiles::tr("Export Picture…"), "",
        "", [&workspace] { PictureFiles(workspace).exportSheet(); });
    if (isSprite)
        add("picture.export_animation", PictureFiles::tr("Export Animation…"), "", "",
            [&workspace, current = std::move(currentAnimation)] {
                PictureFiles(workspace).exportAnimation(current());
            });
}

} // namespace footlight::importing
