#include "editor/paint/picture/stored_picture.h"

#include "editor/document/document.h"
#include "editor/document/file_versions.h"
#include "editor/document/items.h"
#include "editor/document/layer_versions.h"
#include "editor/import/tags_and_slices.h"
#include "editor/layers/outside_changes.h"
#include "editor/layers/sheets.h"
#include "engine/image/pixels.h"

#include <QCoreApplication>

namespace footlight::paint {
namespace {

layers::OutsideNames outsideNames() {
    return {QCoreApplication::translate("StoredPicture", "Changed outside").toStdString(),
            QCoreApplication::translate("StoredPicture", "Earlier layers").toStdString()};
}

} // namespace

StoredPicture::StoredPicture(const Document& document, ItemRef item) : document_(document), item_(std::move(item)) {
    read();
}

ImageFormat StoredPicture::format() const {
    return imageFormatOf(path_);
}

Picture StoredPicture::picture() const {
    if (!layers_)
        return {*flat_, info_};
    return {layers_->clearImage(flat_->size), info_, *layers_};
}

void StoredPicture::read(bool isOwn) {
    const Item* item = item_.in(document_.project());
    if (item) {
        path_ = item->path;
        settingsPath_ = jsonPathOf(*item);
    }
    if (item && (!isOwn || layerPath_.empty()))
        layerPath_ = layerPathOf(*item, document_.files());
    const Result<SharedImage> image = document_.image(path_);
    fault_ = image ? std::nullopt : std::optional(image.error());
    flat_ = image ? *image : std::make_shared<const Image>(blankImage({1, 1}));

    info_ = item ? readSpriteInfo(*item) : SpriteInfo();
    Sheet& sheet = info_.sheet;
    if (item_.kind != FileKind::Sprite || sheet.imageSize != flat_->size || sheet.frameCount() == 0) {
        sheet.imageSize = sheet.frameSize = flat_->size;
        info_.box = Rect::at({}, sheet.frameSize);
    }
    readLayers(isOwn);
}

void StoredPicture::readLayers(bool isOwn) {
    const SharedFile file = fault_ ? nullptr : fileAt(document_.files(), layerPath_);
    if (std::exchange(layerFile_, file) != file)
        layersInFile_ = file ? layersIn(file) : nullptr;
    const Result<> usable = layersInFile_.and_then([&](const layers::SharedStack& stack) {
        return stack ? layers::checkFilled(info_.sheet.imageSize, info_.sheet.frameSize) : Result<>();
    });
    layerFault_ =
        usable ? std::nullopt
               : std::optional(Diagnostic{"the layers in %1 cannot be used"_msg(layerPath_)}.because(usable.error()));
    layers_ = usable ? *layersInFile_ : nullptr;
    flatIsExact_ = isOwn;
    hasOutsideChanges_ = false;
    if (!layers_ || isOwn)
        return;
    layers::Stack stack = *layers_;
    hasOutsideChanges_ = layers::takeInFlat(stack, *flat_, info_.sheet, format(), outsideNames());
    layers_ = std::make_shared<const layers::Stack>(std::move(stack));
}

void StoredPicture::writeLayers(Edit& edit, layers::Stack stack) const {
    // A file that was plain all along may be one that its owner goes on using in Aseprite.
    if (stack.isPlain() && !(layers_ && layers_->isPlain())) {
        if (edit.contains(layerPath_))
            edit.removeFile(layerPath_);
    } else if (layerFault_) {
        edit.refuse(*layerFault_);
    } else {
        edit.writeLayers(layerPath_, std::make_shared<const layers::Stack>(std::move(stack)));
    }
}

void StoredPicture::write(Edit& edit, Picture picture) const {
    writeSettings(edit, settingsPath_, info_, picture.info);
    if (picture.layers) {
        importing::followAnimations(*picture.layers, info_.animations, picture.info.animations,
                                    document_.stagedGame()->tickRate);
        picture.image = layers::flattened(*picture.layers, picture.info.sheet, format());
        if (!layers_ || *picture.layers != *layers_ || hasOutsideChanges_)
            writeLayers(edit, std::move(*picture.layers));
    }
    if (picture.image != *flat_)
        edit.writeImage(path_, std::move(picture.image));
}

} // namespace footlight::paint
