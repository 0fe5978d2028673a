#pragma once

#include "editor/stage/tools/stage_tool.h"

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

} // namespace footlight
