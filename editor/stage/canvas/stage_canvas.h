#pragma once

#include "editor/stage/canvas/scene_stack.h"
#include "editor/stage/canvas/stage_context.h"
#include "editor/ui/widgets/pixel_canvas.h"
#include "engine/draw/frame.h"

namespace footlight {

class StageTool;

/// Shows a scene or the parts of a role, and hands the pointer to a tool.
class StageCanvas : public PixelCanvas {
    Q_OBJECT

public:
    StageCanvas(StageContext& context, ItemRef staged, QWidget* parent = nullptr);

    StageContext& context() const { return context_; }
    /// As a gesture has it, if one is under way. Null if the scene is gone.
    SharedLayout layout();
    /// Empty unless this is the studio's scene.
    const Selection& selection() const;
    /// A copy of the layout, which is shown until `endGesture`.
    SceneLayout& gestureLayout();
    void endGesture();

    /// The tool must outlive the canvas, or be replaced first.
    void setTool(StageTool* tool);
    StageTool* tool() const { return tool_; }
    /// Under the pointer, or else in the middle of the view.
    Point insertionPoint() const;
    /// Content pixels for so many of the widget's.
    double reach(double widgetPixels) const { return widgetPixels / pixelSide(); }
    void bringIntoView(Rect pixels);

signals:
    void hintChanged(const QString& hint);
    /// The tool has nothing left to do.
    void toolFinished();
    void itemsDropped();
    void menuRequested(QPoint globalPosition);

protected:
    void paintPixels(QPainter& painter, Rect exposed) override;
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerDoubleClicked(const Pointer& pointer) override;

    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    /// All of a long level would be too small to work on.
    void showFirstScreen();
    void findWhetherOpened();
    void escape();
    void nudge(Point by);
    void showHint();

    StageContext& context_;
    ItemRef staged_;
    SceneStack stack_;
    std::shared_ptr<SceneLayout> gesture_;
    StageTool* tool_ = nullptr;
    std::optional<Point> hovered_;
    bool wasShown_ = false;
    Frame frame_;
};

} // namespace footlight
