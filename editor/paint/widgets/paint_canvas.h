#pragma once

#include "editor/paint/session.h"
#include "editor/paint/tools/tool_input.h"
#include "editor/ui/widgets/pixel_canvas.h"

namespace footlight::paint {

/// Shows the frame, and hands the pointer to the current tool.
class PaintCanvas : public PixelCanvas {
    Q_OBJECT

public:
    explicit PaintCanvas(Session& session);

    /// The pixel under the pointer; nothing while it is elsewhere.
    std::optional<Point> hovered() const { return hover_ ? std::optional(hover_->pixel()) : std::nullopt; }

signals:
    void hoverChanged();
    void tabPressed();

protected:
    void paintPixels(QPainter& painter, Rect exposed) override;
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;

private:
    Touch touchOf(const Pointer& pointer) const;
    /// Where the frame is shown: once, or nine times when it is tiled.
    std::vector<Point> tileCorners() const;
    void paintFrame(QPainter& painter, Rect exposed) const;
    int shownFrame() const;
    void paintBrush(QPainter& painter) const;
    bool showsBrush() const;
    bool takesKey(const QKeyEvent& event);
    void setHover(const std::optional<Touch>& touch);
    void pressArrow(Point direction, bool bigStep);
    void refresh();

    Session& session_;
    Easel& easel_;
    Toolbox& toolbox_;
    ToolInput input_;
    std::optional<Vec2> grip_; ///< What the hand holds.
    bool isInTabChain_ = false;
    int wheelRest_ = 0;
    Runs cursorShape_; ///< What a click would paint, about (0, 0).
    std::optional<Touch> hover_;
    Rect shown_; ///< All of the tiles.
    Rect exposed_;
    Palette cycled_; ///< These two as last shown.
    int played_ = 0;
};

} // namespace footlight::paint
