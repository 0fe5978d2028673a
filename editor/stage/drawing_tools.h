#pragma once

#include "editor/stage/stage_tool.h"

namespace footlight {

/// Draws portals, walls or zones.
class AreaTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(AreaTool)

public:
    AreaTool(StageCanvas& canvas, ObjectKind kind) : StageTool(canvas), kind_(kind) {}

    void activated() override;
    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    bool cancel() override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    ObjectKind kind_;
    std::optional<Point> start_;
    Rect rect_;
};

/// Starts a text player, or edits the one that is clicked.
class TextTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)

public:
    using StageTool::StageTool;

    void activated() override { canvas().setToolCursor(Qt::IBeamCursor); }
    void pressed(const Pointer& pointer) override;
    QString hint() const override { return tr("Click where the text should begin"); }
};

/// Outlines part of the background, by clicks or freehand.
class WalkBehindTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(WalkBehindTool)

public:
    using StageTool::StageTool;

    void activated() override;
    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    void doubleClicked(const Pointer& pointer) override;
    bool keyPressed(int key) override;
    bool cancel() override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    bool closesOutline(const Pointer& pointer) const;
    void finish();

    std::vector<Point> outline_;
    QPointF pointer_;
    bool tracing_ = false;
    QPointF pressedAt_;
};

} // namespace footlight
