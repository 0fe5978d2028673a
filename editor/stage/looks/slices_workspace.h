#pragma once

#include "editor/stage/looks/item_workspace.h"
#include "editor/ui/widgets/pixel_canvas.h"
#include "engine/draw/frame.h"

namespace footlight {

class FieldRows;

/// A sprite's first frame with the four lines that slice it, beside what it looks like stretched.
class SlicesCanvas : public PixelCanvas {
    Q_OBJECT

public:
    explicit SlicesCanvas(QWidget* parent = nullptr);

    void setSprite(SharedSprite sprite, Rect middle);

signals:
    void edited(footlight::Rect middle);
    void finished();

protected:
    void paintPixels(QPainter& painter, Rect exposed) override;
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;

private:
    Rect frame() const { return Rect::at({}, sprite_->sheet().frameSize); }
    Rect sample() const;
    /// -1, 0 or 1 on each axis: which of its lines the pointer is on.
    Point linesAt(const Pointer& pointer) const;

    SharedSprite sprite_;
    Rect middle_;
    Point dragged_;
};

class SlicesWorkspace : public ItemWorkspace {
    Q_OBJECT

public:
    SlicesWorkspace(StageContext& context, const ItemRef& sprite);

protected:
    Result<> showItem(const Item& shown) override;

private:
    SlicesCanvas* canvas_;
    FieldRows* rows_;
};

} // namespace footlight
