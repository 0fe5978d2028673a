#pragma once

#include "editor/stage/tiles/layer_growth.h"
#include "editor/stage/tiles/tile_palette.h"
#include "editor/stage/tools/stage_tool.h"

namespace footlight {

/// Paints the cells of the selected tile layer. The right button picks up cells as the brush.
class TileTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(TileTool)

public:
    enum class Mode { Stamp, Rectangle, Fill, Erase };

    TileTool(StageCanvas& canvas, TilePalette& palette, Mode mode)
        : StageTool(canvas), palette_(palette), mode_(mode) {}

    void activated() override;
    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    bool cancel() override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    struct Stroke {
        SharedLayout layout; ///< As it was when the stroke began.
        std::size_t player;
        Point start;
        Point last;
        TileGrid before;
        TileGrid grid;
        std::unique_ptr<Edit> edit{}; ///< Null while cells are being picked up.
    };

    /// The selected tile layer, if it has frames to paint with.
    std::optional<std::size_t> target() const;
    TileGrid brush() const;
    void extendStroke(Point cell);
    void commit(const Stroke& stroke);

    TilePalette& palette_;
    Mode mode_;
    Vec2 pointer_;
    std::optional<Stroke> stroke_;
    LayerGrowth growth_;
};

} // namespace footlight
