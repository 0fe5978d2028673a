#pragma once

#include "engine/base/geometry.h"

#include <QWidget>

namespace footlight {

class Actions;

/// A view of pixels that stay square and even at every zoom and display scale. The wheel zooms about the pointer, and
/// Space or the middle button pans. "Content" coordinates count the picture's or the scene's own pixels.
class PixelCanvas : public QWidget {
    Q_OBJECT

public:
    struct Pointer {
        Vec2 position; ///< In content coordinates.
        Point pixel;
        QPointF inWidget;
        Qt::MouseButton button; ///< The one that went down or up.
        Qt::MouseButtons buttons;
        Qt::KeyboardModifiers modifiers;
    };

    explicit PixelCanvas(QWidget* parent = nullptr);

    /// Adds Zoom In, Zoom Out and Zoom to Fit to a workspace.
    void addZoomActions(Actions& actions, QWidget* scope);

    /// What Zoom to Fit shows. The view keeps fitting it until the user zooms or pans.
    void setContent(Rect content);
    Rect content() const { return content_; }

    /// Device pixels for each content pixel: a whole number, or one over a power of two.
    double zoom() const { return zoom_; }
    /// The side of a content pixel in widget coordinates.
    double pixelSide() const { return zoom_ / devicePixelRatioF(); }
    /// Takes the nearest zoom that keeps pixels even, and keeps what is under `anchor` in place.
    void setZoom(double zoom, QPointF anchor);
    void stepZoom(int steps, QPointF anchor);
    void zoomIn();
    void zoomOut();
    void zoomToFit();
    void centreOn(Vec2 position);
    bool isPanning() const { return panButton_ != Qt::NoButton; }

    Vec2 toContent(QPointF inWidget) const;
    QPointF toWidget(Vec2 position) const;
    QRectF toWidget(const Box& box) const;
    QRectF toWidget(Rect pixels) const { return toWidget(Box::of(pixels)); }
    /// The content pixels that the widget covers, within `content()` or not.
    Rect visiblePixels() const;
    /// Repaints these content pixels, and a rim of `margin` widget pixels for outlines.
    void updatePixels(Rect pixels, int margin = 2);

    /// Use this in place of setCursor, which panning overrides.
    void setToolCursor(const QCursor& cursor);

signals:
    /// It was zoomed, panned or resized.
    void viewChanged();

protected:
    /// The painter is in content coordinates, over the theme's canvas colour. Only `exposed` needs drawing.
    virtual void paintPixels(QPainter& painter, Rect exposed) = 0;
    /// The painter is in widget coordinates: for handles, grids and labels.
    virtual void paintOverlay(QPainter&) {}
    /// Shows transparency. For use in `paintPixels`.
    void paintChecker(QPainter& painter, Rect pixels) const;

    // What panning leaves of the mouse's events.
    virtual void pointerPressed(const Pointer&) {}
    /// Also with no button down.
    virtual void pointerMoved(const Pointer&) {}
    virtual void pointerReleased(const Pointer&) {}
    virtual void pointerDoubleClicked(const Pointer& pointer) { pointerPressed(pointer); }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    QPointF origin() const;
    Rect pixelsUnder(const QRectF& area) const;
    bool startPan(const QMouseEvent& event);
    void setView(double zoom, QPointF origin);
    void showCursor();

    Rect content_;
    double zoom_ = 1;
    QPoint origin_; ///< Where content (0, 0) lies, in device pixels.
    bool fitting_ = true;
    bool spaceHeld_ = false;
    Qt::MouseButton panButton_ = Qt::NoButton;
    QPointF panGrip_;
    int wheelRest_ = 0;
    QCursor toolCursor_;
};

} // namespace footlight
