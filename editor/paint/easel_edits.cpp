#include "editor/document/document.h"
#include "editor/document/file_versions.h"
#include "editor/import/tags_and_slices.h"
#include "editor/layers/compose.h"
#include "editor/layers/sheets.h"
#include "editor/paint/easel.h"
#include "editor/paint/picture/shared_palette.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/image/pixels.h"

#include <QScopedValueRollback>

// How an easel changes its picture.
namespace footlight::paint {
namespace {

/// A change to fewer pixels is over before a progress dialog would appear.
constexpr long long quickPixels = 1 << 20;

} // namespace

void Easel::beginGesture() {
    finishGesture();
    start_ = {marquee_, info()};
}

bool Easel::beginPainting(const QString& label, const QString& mergeKey) {
    if (!edit_) {
        // Making it may end a stroke that was being made elsewhere, which is then read.
        auto edit = std::make_unique<Edit>(studio_.document(), label, mergeKey);
        edit_ = std::move(edit);
        paintedFlat_ = edit_->paint(stored_.path());
        if (stored_.layers())
            working_ = *stored_.layers();
        else
            painted_ = paintedFlat_;
        // From here on, an undo takes back this gesture alone.
        showFlat({});
    }
    return isPainting();
}

Image* Easel::paint(const QString& label, const QString& mergeKey) {
    if (const QString why = whyNotPaintable(layer_); !why.isEmpty()) {
        showError(why);
        return nullptr;
    }
    if (!beginPainting(label, mergeKey))
        return nullptr;
    if (!painted_) {
        paintedLayer_ = std::make_shared<Image>(copyOf(*image_));
        painted_ = paintedLayer_.get();
    }
    return painted_;
}

Image Easel::originalPixels(const CelArea& cel) const {
    if (cel.layer == layer_)
        return cropped(*image_, cel.area);
    return layers::layerImage(*stored_.layers(), cel.layer, sheet(), cel.area);
}

void Easel::showPainted(Rect dirty) {
    if (!working_) {
        showFlat(dirty);
        return;
    }
    std::vector<Rect> changed;
    keep({layer_, dirty}, *painted_, dirty.corner(), changed);
    showWorkingLayers(changed);
}

bool Easel::paintCels(const QString& label, std::span<const CelArea> cels, const CelPainter& paintCel,
                      const QString& mergeKey) {
    if (cels.empty())
        showError(whyNotPaintable(layer_));
    if (cels.empty() || !beginPainting(label, mergeKey))
        return false;
    std::vector<Rect> changed;
    Rect dirty;
    for (std::size_t index = 0; index < cels.size(); ++index) {
        const auto [layer, area] = cels[index];
        if (layer == layer_) {
            Image* image = paint(label);
            const Rect touched = image ? paintCel(index, *image, area) : Rect();
            dirty = dirty.united(touched);
            if (working_ && image)
                keep({layer, touched}, *image, touched.corner(), changed);
        } else {
            Image image = layers::layerImage(*working_, layer, sheet(), area);
            const Rect touched = paintCel(index, image, Rect::at({}, area.size()));
            keep({layer, touched.moved(area.corner())}, image, touched.corner(), changed);
        }
    }
    if (working_)
        showWorkingLayers(changed);
    else
        showFlat(dirty);
    return true;
}

void Easel::keep(const CelArea& cel, const Image& source, Point corner, std::vector<Rect>& changed) {
    if (working_->indexed && working_->palette != source.palette) {
        working_->palette = source.palette;
        changed.emplace_back();
        if (painted_)
            painted_->palette = working_->palette;
    }
    for (const Rect area : layers::paintLayer(*working_, cel.layer, sheet(), cel.area, source, corner)) {
        changed.push_back(area);
        // A linked cel shows in other frames too.
        if (cel.layer == layer_ && working_->layers[layer_].cels.isLinked(frameAt(sheet(), area.corner())))
            layers::readLayer(*working_, layer_, sheet(), area, *painted_, area.corner());
    }
}

bool Easel::showLayers(const QString& label, layers::Stack stack, const QString& mergeKey) {
    if (!beginPainting(label, mergeKey))
        return false;
    std::vector<Rect> changed;
    for (int frame = 0; frame < stack.frameCount(); ++frame) {
        const Rect area = working_ && working_->palette == stack.palette && working_->indexed == stack.indexed
                              ? layers::differingArea(*working_, stack, frame)
                              : Rect::at({}, stack.size);
        changed.push_back(area.moved(sheet().frameRect(frame).corner()));
    }
    working_ = std::move(stack);
    painted_ = nullptr;
    paintedLayer_.reset();
    showWorkingLayers(changed);
    return true;
}

void Easel::showWorkingLayers(std::span<const Rect> changed) {
    if (changed.empty())
        return;
    const std::array all{Rect::at({}, sheet().imageSize)};
    if (!std::exchange(hasShownLayers_, true) && !stored_.flatIsExact())
        changed = all;
    stored_.writeLayers(*edit_, *working_);
    showFlat(layers::reflatten(*working_, sheet(), stored_.format(), changed, *paintedFlat_));
}

void Easel::showFlat(Rect dirty) {
    // Without a gesture the edit is committed at once.
    if (start_) {
        const QScopedValueRollback own(inOwnChange_, true);
        edit_->touch(stored_.path(), dirty);
        edit_->preview();
    }
    emit strokeChanged(dirty);
}

void Easel::showPalette(const QString& label, const Palette& palette) {
    if (stored_.layers()) {
        layers::Stack stack = *stored_.layers();
        stack.palette = palette;
        showLayers(label, std::move(stack));
    } else if (Image* image = paint(label)) {
        image->palette = palette;
        showFlat(Rect::at({}, image->size));
    }
}

void Easel::goOnIn(int frame) {
    frame_ = frame;
    selectedFrames_ = {frame};
}

void Easel::showSettings(const QString& label, const SpriteInfo& info) {
    if (!edit_ && !settingsAreSound())
        return;
    if (!edit_)
        edit_ = std::make_unique<Edit>(studio_.document(), label);
    edit_->restart();
    writeSettings(*edit_, settingsPath(), start_->info, info);
    edit_->preview();
}

void Easel::alsoChangeSettings(const SpriteInfo& info) {
    if (isPainting() && settingsAreSound())
        writeSettings(*edit_, settingsPath(), start_->info, info);
}

void Easel::endPainting() {
    start_.reset();
    paintedFlat_ = painted_ = nullptr;
    working_.reset();
    hasShownLayers_ = false;
}

void Easel::finishGesture() {
    if (isPainting() && image_->indexed())
        spreadPalette(*edit_, item_, image_->palette, working_ ? working_->palette : paintedFlat_->palette);
    endPainting();
    const QScopedValueRollback own(inOwnChange_, true);
    if (const auto edit = std::move(edit_))
        static_cast<void>(edit->commit());
    paintedLayer_.reset();
}

void Easel::cancelGesture() {
    if (inGesture())
        setMarquee(start_->marquee);
    endPainting();
    paintedLayer_.reset();
    const QScopedValueRollback own(inOwnChange_, true);
    edit_.reset();
}

bool Easel::changePicture(const QString& label, const std::function<Result<>(Picture&)>& change,
                          const std::function<void(Edit&)>& also, const QString& mergeKey) {
    endFloating();
    if (!settingsAreSound())
        return false;
    const SharedImage flatBefore = stored_.flat();
    const layers::SharedStack layersBefore = stored_.layers();
    const Palette paletteBefore = image_->palette;
    Picture picture{*image_, info(), layersBefore ? std::optional(*layersBefore) : std::nullopt};
    Result<> result;
    if (flatBefore->size.area() * std::ssize(layerList()) < quickPixels)
        result = change(picture);
    else if (!runWithProgress(QApplication::activeWindow(), label, [&](Progress&) { result = change(picture); }))
        return false;
    if (result && (stored_.flat() != flatBefore || stored_.layers() != layersBefore))
        result = fail("the picture was changed by something else meanwhile"_msg);
    if (!result) {
        studio_.showError(result.error());
        return false;
    }

    if (picture.layers && picture.layers->indexed && picture.image.indexed() && picture.image.palette != paletteBefore)
        picture.layers->palette = picture.image.palette;
    if (!isSprite())
        picture.info = {{picture.image.size, picture.image.size, {}, sheet().transparent, picture.info.sheet.cycles},
                        Rect::at({}, picture.image.size)};
    Edit edit(studio_.document(), label, mergeKey);
    if (picture.leavesItsPalette)
        stopSharing(edit, item_);
    else
        spreadPalette(edit, item_, paletteBefore,
                      picture.layers && picture.layers->indexed ? picture.layers->palette : picture.image.palette,
                      picture.colorOrder);
    stored_.write(edit, std::move(picture));
    if (also)
        also(edit);
    const QScopedValueRollback own(inOwnChange_, true);
    return edit.commit().has_value();
}

bool Easel::changeSettings(const QString& label, const std::function<void(SpriteInfo&)>& change,
                           const QString& mergeKey) {
    finishGesture();
    if (!settingsAreSound())
        return false;
    SpriteInfo changed = info();
    change(changed);
    Edit edit(studio_.document(), label, mergeKey);
    writeSettings(edit, settingsPath(), info(), changed);
    if (const layers::SharedStack& before = stored_.layers()) {
        layers::Stack stack = *before;
        importing::followAnimations(stack, info().animations, changed.animations,
                                    studio_.document().stagedGame()->tickRate);
        if (stack != *before)
            stored_.writeLayers(edit, std::move(stack));
    }
    return edit.commit().has_value();
}

bool Easel::changeLayers(const QString& label, const std::function<Result<int>(layers::Stack&)>& change,
                         const QString& mergeKey) {
    endFloating();
    if (fault())
        return false;
    Picture picture{stored_.layers() ? Image() : *image_, info()};
    if (stored_.layers())
        picture.layers = *stored_.layers();
    const Result<int> current =
        ensureLayers(picture, clear().has_value()).and_then([&] { return change(*picture.layers); });
    if (!current) {
        studio_.showError(current.error());
        return false;
    }
    if (!stored_.layers())
        importing::followAnimations(*picture.layers, {}, info().animations, studio_.document().stagedGame()->tickRate);
    if (stored_.layers() && *picture.layers == *stored_.layers())
        return true;
    const bool staysCurrent = stored_.layers() && picture.layers->layers[*current].id == layerList()[layer_].id;
    if (!showLayers(label, std::move(*picture.layers), mergeKey))
        return false;
    finishGesture();
    if (!staysCurrent)
        selectLayers({}, *current);
    return true;
}

/// What cannot be read could not be kept right.
bool Easel::settingsAreSound() {
    const SharedSource source = studio_.document().project().source(settingsPath());
    const bool sound = !source || !hasErrors(source->diagnostics());
    if (!sound)
        studio_.showError(tr("Fix %1 first: %2").arg(toQt(settingsPath()), translated(source->diagnostics().front())));
    return sound && !fault();
}

} // namespace footlight::paint
