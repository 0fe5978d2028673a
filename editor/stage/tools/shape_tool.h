#pragma once

#include "editor/stage/tools/stage_tool.h"
#include "engine/image/figure.h"

namespace footlight {

/// Draws a player that is a box, a disc or a line.
class ShapeTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    ShapeTool(StageCanvas& canvas, Figure::Kind kind) : StageTool(canvas), kind_(kind) {}

    void activated() override;
    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    bool cancel() override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    Point pointOf(const Pointer& pointer) const;
    Rect rect() const;

    Figure::Kind kind_;
    std::optional<Point> start_;
    Point end_;
};

} // namespace footlight
