#pragma once

#include "editor/document/edit.h"
#include "editor/paint/picture/picture.h"
#include "editor/paint/pixels/cutout.h"
#include "editor/ui/studio/item_ref.h"

#include <QObject>

namespace footlight {
class Studio;
struct Change;
} // namespace footlight

namespace footlight::paint {

/// The selected pixels of a frame.
struct Marquee {
    SharedMask mask{};
    std::optional<Cutout> cutout{}; ///< Once they have been moved or pasted.
};

/// One picture of the document as it is being painted: the frame in view, the selection, and the edit under way.
class Easel : public QObject {
    Q_OBJECT

public:
    Easel(Studio& studio, ItemRef item);

    const ItemRef& item() const { return item_; }
    const std::string& settingsPath() const { return settingsPath_; }
    bool isSprite() const { return item_.kind == FileKind::Sprite; }
    /// Why there is no picture. The image is then one blank pixel.
    const std::optional<Diagnostic>& fault() const { return fault_; }

    /// With the stroke so far. It lasts until the next change.
    const Image& image() const { return isPainting() ? *painted_ : *image_; }
    const SpriteInfo& info() const { return info_; }
    const Sheet& sheet() const { return info_.sheet; }
    std::optional<Pixel> clear() const;
    /// Whether the file can hold colours that are less than opaque.
    bool allowsAlpha() const;
    bool isPng() const { return isPng_; }

    int frame() const { return frame_; }
    void setFrame(int frame);
    /// One frame on or back, going round at the ends.
    void stepFrame(int offset);
    bool showsWholeSheet() const { return wholeSheet_; }
    void showWholeSheet(bool whole);
    /// The part of the image in view. Tools and the marquee count from its corner.
    Rect area() const { return wholeSheet_ ? Rect::at({}, sheet().imageSize) : sheet().frameRect(frame_); }
    Rect bounds() const { return Rect::at({}, area().size()); }
    /// Null while none is chosen.
    const Animation* animation() const { return findAnimation(info_, animation_); }
    void setAnimation(std::string name);
    /// The animation's step that shows the current frame: the one that was last chosen, or else the first, if any.
    std::optional<std::size_t> step() const;
    void setStep(std::size_t step);

    const Marquee& marquee() const { return marquee_; }
    void setMarquee(Marquee marquee);
    /// Floating pixels become part of the frame, and stay selected.
    void anchorCutout();

    // A gesture is one undo step that shows as it goes, and that can be cancelled.
    void beginGesture();
    /// The image for the gesture to paint on; null if it cannot be changed.
    Image* paint(const QString& label, const QString& mergeKey = {});
    /// While painting: the image as it was before.
    const Image& original() const { return *image_; }
    void showPainted(Rect dirty);
    /// Shows other settings than those that the gesture began with.
    void showSettings(const QString& label, const SpriteInfo& info);
    /// While painting: makes a change of the settings part of the same step.
    void alsoChangeSettings(const SpriteInfo& info);
    /// False too once an undo or another edit has ended it.
    bool inGesture() const { return start_ && (!edit_ || edit_->isOpen()); }
    bool isPainting() const { return painted_ && edit_->isOpen(); }
    void finishGesture();
    void cancelGesture();

    // Each of these is one undo step, or shows why it was refused.
    bool changePicture(const QString& label, const std::function<Result<>(Picture&)>& change,
                       const std::function<void(Edit&)>& also = {}, const QString& mergeKey = {});
    bool changeSettings(const QString& label, const std::function<void(SpriteInfo&)>& change,
                        const QString& mergeKey = {});

signals:
    /// Anything but the marquee, or a stroke's progress.
    void changed();
    void strokeChanged(footlight::Rect pixels);
    void marqueeChanged();

private:
    struct Start {
        Marquee marquee;
        SpriteInfo info;
    };

    void follow(const Change& change);
    void readImage();
    void readSettings();
    bool settingsAreSound();

    Studio& studio_;
    ItemRef item_;
    std::string path_;
    std::string settingsPath_;
    bool isPng_ = false;
    SharedImage image_;
    SpriteInfo info_;
    std::optional<Diagnostic> fault_;

    int frame_ = 0;
    bool wholeSheet_ = false;
    std::string animation_;
    std::size_t step_ = 0;
    Marquee marquee_;

    std::optional<Start> start_;
    std::unique_ptr<Edit> edit_;
    Image* painted_ = nullptr;
    bool inOwnChange_ = false;
};

} // namespace footlight::paint
