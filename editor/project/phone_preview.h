#pragma once

#include "player/headless/touch_controls.h"

#include <QImage>
#include <QWidget>

namespace footlight {

/// A phone that shows a game with its touch controls, which can be picked and dragged.
class PhonePreview : public QWidget {
    Q_OBJECT

public:
    explicit PhonePreview(Qt::Orientation heldAs);

    void setPicture(QImage picture);
    /// Each button's label is what it shows. `selected` may be -1.
    void setControls(std::vector<TouchControl> controls, int selected);
    /// In the widget.
    QPoint middleOf(int index) const;

signals:
    void picked(int index);
    /// The selected control, at the end of a drag or by an arrow key.
    void moved(bool onRight, footlight::Point at);
    void removalWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF onPhone(const TouchControl& control) const;
    void moveSelected(QPointF onPhone);
    QRectF roomForPicture() const;

    QSize phone_;
    QImage picture_;
    std::vector<TouchControl> controls_;
    int selected_ = -1;
    std::optional<QPointF> grip_; ///< From the pointer to the middle of the control that is held.
    bool dragged_ = false;
};

} // namespace footlight
