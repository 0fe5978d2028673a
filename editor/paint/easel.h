#pragma once

#include "editor/document/edit.h"
#include "editor/paint/picture/picture.h"
#include "editor/paint/picture/stored_picture.h"
#include "editor/paint/pixels/cutout.h"
#include "editor/ui/studio/item_ref.h"

#include <QObject>

namespace footlight {
class Studio;
struct Change;
} // namespace footlight

namespace footlight::paint {

/// A frame of one layer, or all of its sheet.
struct CelArea {
    int layer = 0;
    Rect area{};

    friend bool operator==(const CelArea&, const CelArea&) = default;
};

/// Pixels that float over each of several cels, all in the same place.
struct Lifted {
    std::vector<CelArea> cels{};
    std::vector<Cutout> cutouts{};

    Rect bounds() const { return cutouts.front().bounds(); }
    void transform(const QTransform& change);
};

/// The selected pixels of a frame.
struct Marquee {
    SharedMask mask{};
    std::optional<Lifted> lifted{}; ///< Once they have been moved or pasted.
};

/// One picture of the document as it is being painted: the frame and the layer in view, the selection, and the edit
/// under way. A picture without layers counts as having one.
class Easel : public QObject {
    Q_OBJECT

public:
    Easel(Studio& studio, ItemRef item);

    Studio& studio() const { return studio_; }
    const ItemRef& item() const { return item_; }
    const std::string& settingsPath() const { return stored_.settingsPath(); }
    bool isSprite() const { return item_.kind == FileKind::Sprite; }
    /// Why there is no picture. The image is then one blank pixel.
    const std::optional<Diagnostic>& fault() const { return stored_.fault(); }
    /// Why its layer file is left alone. The picture is then painted as if it had none.
    const std::optional<Diagnostic>& layerFault() const { return stored_.layerFault(); }

    // With the stroke so far. These last until the next change.
    /// The sheet of the current layer, which tools work on.
    const Image& image() const { return isPainting() && painted_ ? *painted_ : *image_; }
    /// What the game shows.
    const Image& flat() const { return isPainting() ? *paintedFlat_ : *stored_.flat(); }
    /// Null if it has none.
    const layers::Stack* layers() const { return isPainting() && working_ ? &*working_ : stored_.layers().get(); }
    std::span<const layers::Layer> layerList() const;
    const SpriteInfo& info() const { return stored_.info(); }
    const Sheet& sheet() const { return info().sheet; }
    std::optional<Pixel> clear() const { return clear(layer_); }
    std::optional<Pixel> clear(int layer) const;
    /// With the entries that are clear in the current layer made so.
    Palette shownPalette() const;
    std::size_t paletteLength() const;
    /// Whether the current layer can hold colours that are less than opaque.
    bool allowsAlpha() const;
    bool isPng() const { return stored_.format() == ImageFormat::Png; }

    int frame() const { return frame_; }
    int layer() const { return layer_; }
    /// It ends a selection that lacks the new frame.
    void setFrame(int frame);
    /// One frame on or back, going round at the ends.
    void stepFrame(int offset);
    /// What commands act on, in rising order. They hold the current ones.
    const std::vector<int>& selectedFrames() const { return selectedFrames_; }
    const std::vector<int>& selectedLayers() const { return selectedLayers_; }
    bool selectsAllLayers() const;
    void selectFrames(std::vector<int> frames, int current);
    void selectLayers(std::vector<int> chosen, int current);
    /// Those of the selected frames and layers that can be painted on. Of linked cels it has one.
    std::vector<CelArea> selectedCels() const;
    std::vector<CelArea> celsIn(std::span<const int> frames) const;
    /// Empty if it can be painted on.
    QString whyNotPaintable(int layer) const;

    bool showsWholeSheet() const { return wholeSheet_; }
    void showWholeSheet(bool whole);
    /// The part of the image in view. Tools and the marquee count from its corner.
    Rect area() const { return wholeSheet_ ? Rect::at({}, sheet().imageSize) : sheet().frameRect(frame_); }
    Rect bounds() const { return Rect::at({}, area().size()); }
    /// Null while none is chosen.
    const Animation* animation() const { return findAnimation(info(), animation_); }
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
    /// The image for the gesture to paint on; null, after saying why, if it cannot be changed. Only what is passed to
    /// `showPainted` is kept.
    Image* paint(const QString& label, const QString& mergeKey = {});
    /// While painting: the image as it was before.
    const Image& original() const { return *image_; }
    /// The same for any cel, at any time.
    Image originalPixels(const CelArea& cel) const;
    void showPainted(Rect dirty);
    /// Paints `area` of the image, which is the cel with this index, and gives the pixels that it may have changed.
    /// The image's palette may grow.
    using CelPainter = std::function<Rect(std::size_t index, Image& image, Rect area)>;
    bool paintCels(const QString& label, std::span<const CelArea> cels, const CelPainter& paintCel,
                   const QString& mergeKey = {});
    /// Shows other layers, with the same frames, than those that the gesture began with.
    bool showLayers(const QString& label, layers::Stack stack, const QString& mergeKey = {});
    /// The same for a palette, and for settings.
    void showPalette(const QString& label, const Palette& palette);
    void showSettings(const QString& label, const SpriteInfo& info);
    /// While painting: makes a change of the settings part of the same step.
    void alsoChangeSettings(const SpriteInfo& info);
    /// Makes another frame current, and does not end the gesture.
    void goOnIn(int frame);
    /// False too once an undo or another edit has ended it.
    bool inGesture() const { return start_ && (!edit_ || edit_->isOpen()); }
    bool isPainting() const { return paintedFlat_ && edit_->isOpen(); }
    void finishGesture();
    void cancelGesture();

    // Each of these is one undo step, or shows why it was refused.
    bool changePicture(const QString& label, const std::function<Result<>(Picture&)>& change,
                       const std::function<void(Edit&)>& also = {}, const QString& mergeKey = {});
    bool changeSettings(const QString& label, const std::function<void(SpriteInfo&)>& change,
                        const QString& mergeKey = {});
    /// The change keeps the frames, and gives the layer that is to be current. A picture without layers gets one first.
    bool changeLayers(const QString& label, const std::function<Result<int>(layers::Stack&)>& change,
                      const QString& mergeKey = {});
    void showError(const QString& why) const;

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
    /// After the picture has been read anew.
    void findSelectedLayers(const layers::Stack* before, bool revealsChange);
    void readLayerImage();
    void endFloating();
    bool settingsAreSound();

    bool beginPainting(const QString& label, const QString& mergeKey);
    /// Takes pixels into the working layers.
    void keep(const CelArea& cel, const Image& source, Point corner, std::vector<Rect>& changed);
    void showWorkingLayers(std::span<const Rect> changed);
    void showFlat(Rect dirty);
    void endPainting();

    Studio& studio_;
    ItemRef item_;
    StoredPicture stored_;
    SharedImage image_;

    int frame_ = 0;
    int layer_ = 0;
    std::vector<int> selectedFrames_{0};
    std::vector<int> selectedLayers_{0};
    bool wholeSheet_ = false;
    std::string animation_;
    std::size_t step_ = 0;
    Marquee marquee_;

    std::optional<Start> start_;
    std::unique_ptr<Edit> edit_;
    Image* paintedFlat_ = nullptr;
    Image* painted_ = nullptr; ///< The flat image, or else `paintedLayer_`.
    std::shared_ptr<Image> paintedLayer_;
    std::optional<layers::Stack> working_;
    bool hasShownLayers_ = false; ///< In this gesture.
    bool inOwnChange_ = false;
};

} // namespace footlight::paint
