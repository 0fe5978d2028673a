#pragma once

#include "engine/base/geometry.h"

#include <QWidget>

namespace footlight {

/// A window onto a drawing at any zoom. The wheel zooms about the pointer, and Space or the middle button pans.
class DiagramViewport : public QWidget {
    Q_OBJECT

public:
    explicit DiagramViewport(QWidget* parent = nullptr);

    double zoom() const { return zoom_; }
    void zoomBy(double factor);
    /// All of the content then stays in view until the user zooms or pans, and in the middle until the user clicks.
    void zoomToFit();
    /// Pans no more than it must.
    void bringIntoView(Rect area);

    Point toDiagram(QPointF inWidget) const;
    QPointF toWidget(Point point) const;
    QRectF toWidget(Rect rect) const;

signals:
    void viewChanged();

protected:
    void setContent(Rect content);
    /// The zoom at which all of it is in view.
    double fitOf(Rect content) const;
    bool isPanning() const { return spaceHeld_ || grip_; }
    /// The painter is in the diagram's coordinates.
    virtual void paintContent(QPainter& painter, Rect exposed) = 0;

    /// Keeps to itself the events that pan.
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool pan(const QMouseEvent& event);
    void zoomAbout(double factor, QPointF anchor);
    void setView(double zoom, QPointF origin);

    Rect content_;
    double zoom_ = 1;
    QPointF origin_;
    bool fitting_ = true;
    bool clicked_ = false;
    bool spaceHeld_ = false;
    std::optional<QPointF> grip_;
};

} // namespace footlight
