#pragma once

#include "editor/stage/tiles/layer_tool.h"

namespace footlight {

/// Paints the selected tile layer with tiles or a terrain. The right button picks up cells as the brush.
class TileTool : public LayerTool {
    Q_DECLARE_TR_FUNCTIONS(TileTool)

public:
    enum class Mode { Stamp, Line, Rectangle, Fill, Erase };

    TileTool(StageCanvas& canvas, TilePalette& palette, Mode mode) : LayerTool(canvas, palette), mode_(mode) {}

    void activated() override;
    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    bool keyPressed(int key) override;
    bool cancel() override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    struct Stroke {
        Draft draft;
        TilePainter painter;
        bool picksUp;
        Point start;
        Point last;
    };

    TilePainter painterFor(const SceneLayout& layout, std::size_t player, TileBrush brush) const;
    TileBrush brush() const;
    void extendStroke(Vec2 position);
    void pickUp(const Stroke& stroke);
    void paintPattern(QPainter& painter, const TileSpace& space, Rect cells) const;

    Mode mode_;
    Vec2 pointer_;
    std::optional<Stroke> stroke_;
    std::uint64_t strokes_ = 0; ///< Seeds a random brush, so that painting again gives other tiles.
};

} // namespace footlight
