#pragma once

#include "editor/stage/tools/stage_tool.h"

namespace footlight {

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
