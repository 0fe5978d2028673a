#include "editor/import/picture_files.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/json_layout.h"
#include "editor/formats/open_raster.h"
#include "editor/formats/palette_file.h"
#include "editor/import/file_prompts.h"
#include "editor/import/picture_export.h"
#include "editor/import/sheet_json.h"
#include "editor/import/source_refresh.h"
#include "editor/import/tags_and_slices.h"
#include "editor/layers/aseprite/file.h"
#include "editor/layers/sheets.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workspace.h"
#include "engine/base/files.h"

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

    /// `stack` is null for a picture without layers.
    void exportSheet(const layers::Stack* stack) {
        const SharedImage image = currentImage();
        if (!image)
            return;
        const Result<layers::Stack> described = describedLayers(*image, stack);
        const QString asArray = tr("PNG with JSON, frames in an array (*.json)");
        QStringList filters{tr("PNG (*.png)"),
                            tr("PCX (*.pcx)"),
                            tr("GIF (*.gif)"),
                            tr("WebP (*.webp)"),
                            tr("Aseprite, with layers (*.aseprite)"),
                            tr("OpenRaster, with layers (*.ora)")};
        if (item_->kind == FileKind::Sprite)
            filters << tr("PNG with JSON, frames in a hash (*.json)") << asArray;
        const auto to = FilePrompts::askToSave(&workspace_, tr("Export Sheet"), filters, name_);
        const std::filesystem::path beside = to ? std::filesystem::path(to->path).replace_extension(".png") : "";
        if (std::error_code ignored;
            to && extensionOf(to->path) == ".json" && std::filesystem::exists(beside, ignored) &&
            !FilePrompts::confirm(&workspace_, name_, tr("%1 is there already.").arg(toQt(beside.filename())),
                                  tr("Replace It")))
            return;
        const Sheet& sheet = info().sheet;
        exportTo(to, [&](const std::string& extension) -> Result<Bytes> {
            if (extension == ".aseprite" || extension == ".ase")
                return described.map(aseprite::write);
            if (extension == ".ora")
                return described.and_then([&](const layers::Stack& all) { return encodeOpenRaster(all, sheet); });
            if (extension != ".json")
                return encodeSheet(*image, sheet.transparent, extension);
            const FrameListing listing =
                filters.value(to->filter) == asArray ? FrameListing::Array : FrameListing::Hash;
            return described
                .and_then([&](const layers::Stack&) { return encodeSheet(*image, sheet.transparent, ".png"); })
                .and_then([&](const Bytes& png) { return writeFile(beside, png); })
                .map([&] {
                    return *share(
                        JsonLayout().writeFile(describeSheet(sheet, *described, toText(beside.filename()), listing)));
                });
        });
        const auto untagged =
            std::ranges::find_if_not(info().animations, [](const Animation& each) { return tagOf(each).has_value(); });
        if (to && untagged != info().animations.end() &&
            (extensionOf(to->path) == ".json" || extensionOf(to->path).starts_with(".ase")))
            studio_.showError(
                tr("“%1” is no run of neighbouring frames, so it has no tag in that file.").arg(toQt(untagged->name)));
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
        constexpr std::array scales{1, 2, 3, 4, 6, 8, 16};
        QStringList filters;
        for (const int scale : scales)
            filters << (scale == 1 ? tr("Animated GIF (*.gif)")
                                   : tr("Animated GIF, %1 times as large (*.gif)").arg(scale));
        filters << tr("Animated PNG (*.apng)") << tr("Animated WebP (*.webp)") << tr("PNG, frames in a row (*.png)")
                << tr("PCX, frames in a row (*.pcx)");
        const auto to =
            FilePrompts::askToSave(&workspace_, tr("Export Animation"), filters,
                                   toQt(freeItemName(Project(), item_->kind,
                                                     animation.name.empty() ? item_->name : item_->name + '_' + name)));
        if (to && extensionOf(to->path) == ".gif" && !fitsAnimatedGif(*image, sheet, animation) &&
            !FilePrompts::confirm(
                &workspace_, name_,
                tr("A GIF has no translucent pixels, and at most 255 colours in a frame. Some pixels of the "
                   "exported file will differ from the sprite's."),
                tr("Export Anyway")))
            return;
        exportTo(to, [&](const std::string& extension) {
            return encodeAnimation(*image, sheet, animation, game_->tickRate, extension,
                                   to->filter >= 0 && to->filter < std::ssize(scales) ? scales[to->filter] : 1);
        });
    }

private:
    /// With the animations as tags, and the origin and the box as slices.
    Result<layers::Stack> describedLayers(const Image& image, const layers::Stack* stack) const {
        const Sheet& sheet = info().sheet;
        return layers::checkFilled(sheet.imageSize, sheet.frameSize).and_then([&] {
            const bool isSprite = item_->kind == FileKind::Sprite;
            layers::Stack described = stack ? *stack : layers::asOneLayer(image, sheet, isSprite || image.hasAlpha);
            followAnimations(described, {}, info().animations, game_->tickRate);
            if (isSprite)
                followGeometry(described.slices, info());
            return layers::checkLimits(described).map([&] { return std::move(described); });
        });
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

std::optional<Image> askForPicture(Studio& studio, QWidget* parent) {
    const QStringList chosen = FilePrompts::askToOpen(parent, PictureFiles::tr("Choose a Picture"),
                                                      {FilePrompts::filterFor(Medium::Picture)}, false);
    Result<SharedOutsideFile> file;
    if (chosen.isEmpty() || !runWithProgress(parent, PictureFiles::tr("Reading…"),
                                             [&](Progress&) { file = readOutsideFile(toPath(chosen.front())); }))
        return std::nullopt;
    if (file && (*file)->medium() == Medium::Picture)
        return (*file)->artwork().frames.front();
    studio.showError(file ? Diagnostic{"this is not a picture"_msg} : file.error());
    return std::nullopt;
}

void savePaletteAs(Studio& studio, QWidget* parent, const Palette& palette, std::string_view name) {
    const QString riff = PictureFiles::tr("RIFF palette (*.pal)");
    const QStringList filters{PictureFiles::tr("GIMP palette (*.gpl)"),
                              PictureFiles::tr("JASC palette (*.pal)"),
                              riff,
                              PictureFiles::tr("Adobe colour table (*.act)"),
                              PictureFiles::tr("Adobe swatch exchange (*.ase)"),
                              PictureFiles::tr("Photoshop swatches (*.aco)"),
                              PictureFiles::tr("Paint.NET palette (*.txt)"),
                              PictureFiles::tr("Hex lines (*.hex)")};
    const auto to = FilePrompts::askToSave(parent, PictureFiles::tr("Save Palette"), filters, toQt(name));
    if (!to)
        return;
    const std::string extension = extensionOf(to->path);
    const bool asRiff = extension == ".pal" && filters.value(to->filter) == riff;
    FilePrompts::save(studio, to->path, asRiff ? encodeRiffPalette(palette) : encodePalette(palette, extension));
}

void addPictureFileActions(Workspace& workspace, std::function<std::string()> currentAnimation,
                           std::function<const layers::Stack*()> currentLayers) {
    const auto add = [&](const char* id, const QString& text, const char* icon, const char* keys,
                         std::function<void()> run) {
        workspace.studio().actions().addTo(&workspace, {id, text, icon, keys, Menu::File, menuGroup}, std::move(run));
    };
    add("picture.refresh", PictureFiles::tr("Refresh from Source"), "refresh", "Ctrl+Shift+R",
        [&workspace] { refreshFromSource(workspace); });
    add("picture.forget_source", PictureFiles::tr("Forget the Source"), "", "",
        [&workspace] { forgetSource(workspace); });
    const bool isSprite = workspace.item().kind == FileKind::Sprite;
    add("picture.export_sheet", isSprite ? PictureFiles::tr("Export Sheet…") : PictureFiles::tr("Export Picture…"), "",
        "", [&workspace, current = std::move(currentLayers)] {
            PictureFiles files(workspace);
            files.exportSheet(current());
        });
    add("picture.export_animation", PictureFiles::tr("Export Animation…"), "", "",
        [&workspace, current = std::move(currentAnimation)] { PictureFiles(workspace).exportAnimation(current()); });
}

} // namespace footlight::importing
