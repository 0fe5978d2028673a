#pragma once

#include "editor/stage/tools/stage_tool.h"

namespace footlight {

/// Draws the `path` of the selected player, and gives it the `follow_path` behaviour.
class PathTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    using StageTool::StageTool;

    void activated() override { canvas().setToolCursor(Qt::CrossCursor); }
    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    bool keyPressed(int key) override;
    bool cancel() override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    /// Where in the path a new point belongs: on the line that it touches, or else at the end.
    std::size_t placeFor(const std::vector<Vec2>& path, Vec2 point) const;
    void write(std::size_t player, const std::vector<Vec2>& path);

    struct Drag {
        std::size_t player;
        std::vector<Vec2> path;
        std::size_t point;
    };
    std::optional<Drag> drag_;
};

} // namespace footlight
