#pragma once

#include "editor/stage/tiles/layer_tool.h"

namespace footlight {

/// Marks a rectangle of the selected layer's cells, to move, copy, flip or delete them.
class TileSelectTool : public LayerTool {
    Q_DECLARE_TR_FUNCTIONS(TileSelectTool)

public:
    using LayerTool::LayerTool;

    void activated() override;
    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    bool keyPressed(int key) override;
    bool cancel() override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    struct Drag {
        Point start;
        Rect from;                  ///< What was marked when it began.
        std::optional<Draft> draft; ///< Nothing while it only marks.
    };

    void orient(Orientation orientation) override;
    void edit(Common command) override;

    /// Empty if another layer has been selected since.
    Rect marked() const { return target() == markedIn_ ? marked_ : Rect(); }
    /// Puts a changed copy of some cells at a corner, and marks it.
    void place(Draft& draft, Rect cells, Point corner, Orientation orientation, bool keepsOld);
    void finish(const Draft& draft, const QString& label);

    Rect marked_;
    std::optional<std::size_t> markedIn_;
    std::optional<Drag> drag_;
};

} // namespace footlight
