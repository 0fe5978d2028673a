#pragma once

#include "editor/import/dialog/outlook.h"
#include "editor/ui/widgets/pixel_canvas.h"

namespace footlight::importing {

/// The picture under its grid. A click picks the transparent colour.
class OutlookView : public PixelCanvas {
    Q_OBJECT

public:
    explicit OutlookView(QWidget* parent = nullptr);

    const Outlook& outlook() const { return outlook_; }
    void setOutlook(Outlook outlook);

signals:
    void keyPicked(const footlight::ColorKey& key);

protected:
    void paintPixels(QPainter& painter, Rect exposed) override;
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;

private:
    Outlook outlook_;
};

} // namespace footlight::importing
