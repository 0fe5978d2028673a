#pragma once

#include "editor/paint/session.h"
#include "editor/paint/tools/tool_input.h"
#include "editor/ui/studio/paint_in_place.h"

#include <QWidget>

namespace footlight::paint {

/// Lies over another workspace's canvas, and paints a sprite where that shows it. It goes with Done, Esc or Enter.
class InPlacePainter : public QWidget {
    Q_OBJECT

public:
    InPlacePainter(Studio& studio, PaintInPlaceRequest request, std::shared_ptr<Kit> kit);
    ~InPlacePainter() override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    QWidget* makeLayerBox();
    QWidget* makeColors();
    /// The command of `widget` that these keys are for; null if none is.
    static QAction* actionFor(const QWidget& widget, const QKeyEvent& event);
    bool takesKey(const QKeyEvent& event) const;
    /// Panning is left to the canvas.
    bool isPanning(const QMouseEvent& event) const;
    Vec2 inFrame(Vec2 inContent) const;
    Touch touchOf(const QMouseEvent& event) const;
    void aimAt(Vec2 inContent);
    /// Tells the workspace beneath.
    void setGuest(const std::optional<ItemRef>& sprite);
    void finish();

    PaintInPlaceRequest request_;
    std::shared_ptr<Kit> kit_;
    Session session_;
    ToolInput input_;
    ShownFrame shown_;
    Vec2 pointer_; ///< In the canvas's content.
    bool isHovered_ = false;
    bool isSpaceHeld_ = false;
};

} // namespace footlight::paint
