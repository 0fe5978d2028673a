#pragma once

#include "editor/ui/widgets/pixel_canvas.h"
#include "engine/image/sprite.h"

namespace footlight {

/// A sprite's frames as they are painted, and next to them in the colours of a variant.
class VariantCanvas : public PixelCanvas {
    Q_OBJECT

public:
    explicit VariantCanvas(QWidget* parent = nullptr);

    void setSprite(SharedSprite sprite, std::size_t variant);

signals:
    /// A pixel of the sheet has been clicked, in either picture.
    void picked(footlight::Point pixel, bool adds);

protected:
    void paintPixels(QPainter& painter, Rect exposed) override;
    void pointerPressed(const Pointer& pointer) override;

private:
    std::array<Rect, 2> places() const;

    SharedSprite sprite_;
    std::size_t variant_ = 0;
};

} // namespace footlight
