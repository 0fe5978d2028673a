#include "editor/import/picture_keeper.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/document/file_versions.h"
#include "editor/document/items.h"
#include "editor/document/layer_versions.h"
#include "editor/document/sprite_json.h"
#include "editor/formats/layered_artwork.h"
#include "editor/import/replaced_sheet.h"
#include "editor/layers/aseprite/file.h"
#include "editor/layers/outside_changes.h"
#include "editor/layers/sheets.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/doubtful_uses.h"
#include "editor/ui/studio/studio.h"
#include "engine/project/packed_sheet.h"
#include "engine/project/views.h"

namespace footlight::importing {
namespace {

constexpr int busyMs = 300;
/// Under `editor` in the settings: the fingerprint of the flat picture as it was last made from a newer layer file.
/// The file cannot say that itself, since it is left as the other program wrote it.
constexpr const char* fingerprintKey = "flattened";

bool isWatched(std::string_view path) {
    const std::optional<FileRole> role = roleOfPath(path);
    return isLayerFile(path) || (role && role->kind == FileKind::Sprite && role->isJson);
}

struct LayeredPicture {
    Item item;
    SharedFile layerFile;
    SharedFile earlier;
};

/// The layers, if they are newer than a flat picture that has nothing of its own.
std::optional<layers::Stack> newerLayers(const LayeredPicture& picture) {
    const Result<aseprite::File> file = aseprite::read(asBytes(textOf(picture.layerFile)));
    const Result<SharedImage> flat = picture.item.content->image();
    if (!file || !flat)
        return std::nullopt;
    const std::uint32_t shown = layers::fingerprintOf(**flat, readSpriteInfo(picture.item).sheet);
    const std::uint32_t drawn = layers::fingerprintOf(file->stack);
    const Result<layers::SharedStack> earlier = picture.earlier ? layersIn(picture.earlier) : nullptr;
    const layers::SharedStack before = earlier.value_or(nullptr);
    const bool isDerived = shown == file->fingerprint || (before && shown == layers::fingerprintOf(*before)) ||
                           shown == picture.item.json()["editor"][fingerprintKey].numberOr(-1);
    // Tags and times may be all that has changed.
    return isDerived && (shown != drawn || before) ? std::optional(file->stack) : std::nullopt;
}

/// The present layout, if the frames fit it.
Result<Sheet> sheetFor(const layers::Stack& stack, Sheet sheet) {
    const int spare = sheet.frameCount() - stack.frameCount();
    if (sheet.frameSize == stack.size && layers::checkFilled(sheet.imageSize, sheet.frameSize) &&
        (spare == 0 || (sheet.columns() < sheet.frameCount() && spare > 0 && spare < sheet.columns())))
        return sheet;
    return sheetSizeFor(stack.frameCount(), stack.size).map([&](Size size) {
        sheet.imageSize = size;
        sheet.frameSize = stack.size;
        return sheet;
    });
}

} // namespace

struct PictureKeeper::NewerLayers {
    LayeredPicture picture;
    Arrival arrival;
    Prepared prepared;
};

bool isUserBusy() {
    return QApplication::activeModalWidget() || QApplication::activePopupWidget() || QApplication::mouseButtons();
}

PictureKeeper::PictureKeeper(Studio& studio, QObject* parent) : QObject(parent), studio_(studio) {
    for (const auto& [path, content] : studio.document().files()) {
        if (isWatched(path)) {
            known_[path] = content;
            pending_[path] = nullptr;
        }
    }
    soon_.setSingleShot(true);
    soon_.callOnTimeout(this, &PictureKeeper::look);
    soon_.start(0);
    connect(&studio.document(), &Document::changed, this, &PictureKeeper::follow);
}

void PictureKeeper::follow(const Change& change) {
    for (const FileChange& file : change.files) {
        if (change.cause == Change::Cause::Preview || !isWatched(file.path))
            continue;
        const SharedFile now = fileAt(studio_.document().files(), file.path);
        if (change.cause == Change::Cause::Reload && now) {
            pending_.try_emplace(file.path, fileAt(known_, file.path));
            soon_.start(0);
        } else {
            pending_.erase(file.path);
        }
        applyUpdates(known_, {{file.path, now}});
    }
}

void PictureKeeper::look() {
    if (isUserBusy()) {
        soon_.start(busyMs);
        return;
    }
    const GameFiles reloaded = pending_;
    unpackSheets(reloaded);
    const Document& document = studio_.document();
    std::vector<LayeredPicture> pictures;
    for (auto& [path, earlier] : pending_) {
        const FileRole role = *roleOfPath(path);
        const Item* item = isLayerFile(path) ? document.project().find(role.kind, role.name) : nullptr;
        if (!item)
            continue;
        // Settings that come along with their layers, as from a checkout, have the last word on animations.
        if (reloaded.contains(jsonPathOf(*item)))
            earlier = nullptr;
        pictures.push_back({*item, fileAt(document.files(), path), earlier});
    }
    std::erase_if(pending_, [](const auto& file) { return !isLayerFile(file.first); });
    if (pictures.empty())
        return;
    const auto flatten = [pictures](Progress&) {
        std::vector<NewerLayers> found;
        for (const LayeredPicture& picture : pictures) {
            const std::optional<layers::Stack> stack = newerLayers(picture);
            if (!stack || (picture.item.kind != FileKind::Sprite && stack->frameCount() > 1))
                continue;
            static_cast<void>(sheetFor(*stack, readSpriteInfo(picture.item).sheet).map([&](const Sheet& sheet) {
                const auto file = std::make_shared<const OutsideFile>(OutsideFile{.content = artworkOf(*stack)});
                Assembly flat{.image = layers::flattened(*stack, sheet, imageFormatOf(picture.item.path)),
                              .frameSize = sheet.frameSize,
                              .key = sheet.transparent,
                              .rearranged = true};
                found.push_back(
                    {picture, {{file}, picture.item.kind, picture.item.name}, {.picture = std::move(flat)}});
            }));
        }
        return found;
    };
    job_.start(flatten, [this](const std::vector<NewerLayers>& found) {
        if (isUserBusy()) {
            soon_.start(busyMs);
            return;
        }
        if (!soon_.isActive())
            pending_.clear();
        for (const NewerLayers& newer : found)
            takeLayers(newer);
    });
}

void PictureKeeper::takeLayers(const NewerLayers& newer) {
    Document& document = studio_.document();
    const Item* now = document.project().find(newer.arrival.kind, newer.arrival.name);
    if (!now || now->content != newer.picture.item.content ||
        fileAt(document.files(), layerPathOf(*now, document.files())) != newer.picture.layerFile)
        return;
    const Item item = *now;
    const Artwork& artwork = newer.arrival.files[0]->artwork();
    const Assembly& flat = *newer.prepared.picture;
    const SpriteInfo info = readSpriteInfo(item);
    const std::string settings = jsonPathOf(item);
    ReplacedSheet sheet(document, newer.arrival, Purpose::Refresh);
    sheet.findFramesIn(newer.prepared);
    Edit edit(document, tr("Follow the layer file"));
    const DoubtfulUses doubts(studio_, toQt(item.name), ReplacedSheet::follow(edit, {&sheet, 1}));
    if (flat.image != **document.image(item.path)) {
        edit.writeImage(item.path, flat.image);
        edit.set(settings, {"editor", fingerprintKey}, Json::ofNumber(layers::fingerprintOf(*artwork.layers)));
    }
    if (item.kind == FileKind::Sprite) {
        if (flat.frameSize != info.sheet.frameSize || flat.image.size != info.sheet.imageSize)
            edit.set(settings, {"frame_size"}, numberList({flat.frameSize.width, flat.frameSize.height}));
        // The layers' palette may have been put in another order.
        if (artwork.layers->indexed && std::holds_alternative<int>(info.sheet.transparent) &&
            !artwork.layers->showsBackground() && info.sheet.transparent != ColorKey(artwork.layers->clearIndex))
            edit.set(settings, {"transparent"}, Json::ofNumber(artwork.layers->clearIndex));
        if (!artwork.layers->tags.empty())
            writeAnimations(edit, settings, artwork, document.stagedGame()->tickRate, info.animations);
    }
    const int steps = document.undoStack().index();
    if (edit.commit() && document.undoStack().index() != steps) {
        studio_.showStatus(tr("“%1” now shows what was saved in its layer file").arg(toQt(item.name)));
        doubts.listAfterEdit();
    }
}

void PictureKeeper::unpackSheets(const GameFiles& earlier) {
    Document& document = studio_.document();
    for (const auto& [path, before] : earlier) {
        const std::optional<Json> json = packedSheetAt(path, fileAt(document.files(), path));
        const Item* found = json ? document.project().find(FileKind::Sprite, roleOfPath(path)->name) : nullptr;
        if (!found)
            continue;
        const Item item = *found;
        Result<UnpackedSprite> sprite = unpackSprite(*json, *item.content, document.stagedGame()->tickRate);
        if (!sprite) {
            studio_.showError(sprite.error().in(path));
            continue;
        }
        Edit edit(document, tr("Unpack %1").arg(toQt(item.name)));
        // A new export has taken the place of the sprite's settings, and what it does not speak of comes back.
        const Result<Json> own = parseJson(textOf(before));
        if (own && own->is(Json::Kind::Object) && !isPackedSheet(*own)) {
            edit.write(path, *before->read());
            edit.set(path, {"frame_size"}, sprite->settings["frame_size"]);
            for (const Json& animation : SpriteView(sprite->settings).animations().items) {
                for (const char* key : {"frames", "ticks"})
                    edit.set(path, SpriteView::animationPath(animation.key) / key, animation[key]);
            }
        } else {
            edit.writeJson(path, sprite->settings);
        }
        if (sprite->image)
            edit.writeImage(item.path, std::move(*sprite->image));
        if (edit.commit())
            studio_.showStatus(tr("“%1” was a packed sheet, and is now a sprite with its frames").arg(toQt(item.name)));
    }
}

} // namespace footlight::importing
