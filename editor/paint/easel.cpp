#include "editor/paint/easel.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/image/pixels.h"

#include <QScopedValueRollback>

namespace footlight::paint {
namespace {

/// A change to fewer pixels is over before a progress dialog would appear.
constexpr long long quickPixels = 1 << 20;

} // namespace

Easel::Easel(Studio& studio, ItemRef item) : studio_(studio), item_(std::move(item)) {
    readImage();
    readSettings();
    if (!info_.animations.empty())
        animation_ = info_.animations.front().name;
    connect(&studio_.document(), &Document::changed, this, &Easel::follow);
}

std::optional<Pixel> Easel::clear() const {
    return clearPixel(image(), sheet().transparent, allowsAlpha());
}

bool Easel::allowsAlpha() const {
    return isPng_ ? isSprite() || image().hasAlpha : !image().indexed() && image().hasAlpha;
}

void Easel::setFrame(int frame) {
    frame = std::clamp(frame, 0, sheet().frameCount() - 1);
    if (frame == frame_)
        return;
    finishGesture();
    anchorCutout();
    frame_ = frame;
    emit changed();
}

void Easel::stepFrame(int offset) {
    setFrame((frame_ + offset + sheet().frameCount()) % sheet().frameCount());
}

void Easel::showWholeSheet(bool whole) {
    finishGesture();
    setMarquee({});
    wholeSheet_ = whole;
    emit changed();
}

void Easel::setAnimation(std::string name) {
    animation_ = std::move(name);
    emit changed();
}

std::optional<std::size_t> Easel::step() const {
    if (!animation())
        return {};
    const std::vector<int>& frames = animation()->frames;
    if (step_ < frames.size() && frames[step_] == frame_)
        return step_;
    const auto first = std::ranges::find(frames, frame_);
    return first == frames.end() ? std::nullopt : std::optional<std::size_t>(first - frames.begin());
}

void Easel::setStep(std::size_t step) {
    finishGesture();
    step_ = step;
    if (const int frame = animation()->frames[step]; frame != frame_)
        setFrame(frame);
    else
        emit changed();
}

void Easel::setMarquee(Marquee marquee) {
    marquee_ = std::move(marquee);
    emit marqueeChanged();
}

void Easel::anchorCutout() {
    if (marquee_.cutout)
        setMarquee({combined(marquee_.mask, Combine::Add, {}, bounds())});
}

void Easel::beginGesture() {
    finishGesture();
    start_ = {marquee_, info_};
}

Image* Easel::paint(const QString& label, const QString& mergeKey) {
    if (!edit_) {
        edit_ = std::make_unique<Edit>(studio_.document(), label, mergeKey);
        painted_ = edit_->paint(path_);
        // From here on, an undo takes back this gesture alone.
        showPainted({});
    }
    return isPainting() ? painted_ : nullptr;
}

void Easel::showPainted(Rect dirty) {
    const QScopedValueRollback own(inOwnChange_, true);
    edit_->touch(path_, dirty);
    edit_->preview();
    emit strokeChanged(dirty);
}

void Easel::showSettings(const QString& label, const SpriteInfo& info) {
    if (!edit_ && !settingsAreSound())
        return;
    if (!edit_)
        edit_ = std::make_unique<Edit>(studio_.document(), label);
    edit_->restart();
    writeSettings(*edit_, settingsPath_, start_->info, info);
    edit_->preview();
}

void Easel::alsoChangeSettings(const SpriteInfo& info) {
    if (isPainting() && settingsAreSound())
        writeSettings(*edit_, settingsPath_, start_->info, info);
}

void Easel::finishGesture() {
    start_.reset();
    painted_ = nullptr;
    const QScopedValueRollback own(inOwnChange_, true);
    if (const auto edit = std::move(edit_))
        static_cast<void>(edit->commit());
}

void Easel::cancelGesture() {
    if (inGesture())
        setMarquee(start_->marquee);
    start_.reset();
    painted_ = nullptr;
    const QScopedValueRollback own(inOwnChange_, true);
    edit_.reset();
}

bool Easel::changePicture(const QString& label, const std::function<Result<>(Picture&)>& change,
                          const std::function<void(Edit&)>& also, const QString& mergeKey) {
    finishGesture();
    if (!settingsAreSound())
        return false;
    const SharedImage before = image_;
    const SpriteInfo infoBefore = info_;
    Picture picture{*image_, info_};
    Result<> result;
    if (before->size.area() < quickPixels)
        result = change(picture);
    else if (!runWithProgress(QApplication::activeWindow(), label, [&](Progress&) { result = change(picture); }))
        return false;
    if (result && image_ != before)
        result = fail("the picture was changed by something else meanwhile"_msg);
    if (!result) {
        studio_.showError(result.error());
        return false;
    }

    if (!isSprite())
        picture.info = {
            {picture.image.size, picture.image.size, {}, infoBefore.sheet.transparent, picture.info.sheet.cycles},
            Rect::at({}, picture.image.size)};
    Edit edit(studio_.document(), label, mergeKey);
    writeSettings(edit, settingsPath_, infoBefore, picture.info);
    if (picture.image != *before)
        edit.writeImage(path_, std::move(picture.image));
    if (also)
        also(edit);
    return edit.commit().has_value();
}

bool Easel::changeSettings(const QString& label, const std::function<void(SpriteInfo&)>& change,
                           const QString& mergeKey) {
    finishGesture();
    if (!settingsAreSound())
        return false;
    SpriteInfo info = info_;
    change(info);
    Edit edit(studio_.document(), label, mergeKey);
    writeSettings(edit, settingsPath_, info_, info);
    return edit.commit().has_value();
}

/// What cannot be read could not be kept right.
bool Easel::settingsAreSound() {
    const SharedSource source = studio_.document().project().source(settingsPath_);
    const bool sound = !source || !hasErrors(source->diagnostics());
    if (!sound)
        studio_.showError(tr("Fix %1 first: %2").arg(toQt(settingsPath_), translated(source->diagnostics().front())));
    return sound && !fault_;
}

void Easel::follow(const Change& change) {
    const FileChange* pixels = change.find(path_);
    const bool reshaped = change.find(settingsPath_) || (pixels && pixels->kind != FileChange::Kind::Pixels) ||
                          (fault_ && change.addsOrRemoves());
    if ((!pixels && !reshaped) || (isPainting() && inOwnChange_))
        return;
    const Size size = area().size();
    if (pixels || fault_)
        readImage();
    if (reshaped)
        readSettings();

    // After an undo, floating pixels are no longer where the marquee is.
    const bool foreign = pixels && !inOwnChange_;
    if (area().size() != size || (foreign && marquee_.cutout && change.cause != Change::Cause::Edit))
        setMarquee({});
    else if (foreign)
        anchorCutout();

    const bool undone = change.cause == Change::Cause::Undo || change.cause == Change::Cause::Redo;
    if (undone && !reshaped && !pixels->dirty.empty() && pixels->dirty.intersected(area()).empty())
        frame_ = frameAt(sheet(), pixels->dirty.corner());
    emit changed();
}

void Easel::readImage() {
    const Document& document = studio_.document();
    if (const Item* item = document.contains(path_) ? nullptr : item_.in(document.project())) {
        path_ = item->path;
        settingsPath_ = jsonPathOf(*item);
        isPng_ = toQt(path_).endsWith(".png", Qt::CaseInsensitive);
    }
    const Result<SharedImage> image = document.image(path_);
    fault_ = image ? std::nullopt : std::optional(image.error());
    image_ = image ? *image : std::make_shared<const Image>(blankImage({1, 1}));
}

void Easel::readSettings() {
    const Item* item = item_.in(studio_.document().project());
    info_ = item ? readSpriteInfo(*item) : SpriteInfo();
    Sheet& sheet = info_.sheet;
    if (!isSprite() || sheet.imageSize != image_->size || sheet.frameCount() == 0) {
        sheet.imageSize = sheet.frameSize = image_->size;
        info_.box = Rect::at({}, sheet.frameSize);
    }
    frame_ = std::min(frame_, sheet.frameCount() - 1);
}

} // namespace footlight::paint
