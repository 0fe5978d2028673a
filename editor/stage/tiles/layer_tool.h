#pragma once

#include "editor/stage/tiles/layer_growth.h"
#include "editor/stage/tiles/tile_palette.h"
#include "editor/stage/tools/stage_tool.h"

namespace footlight {

/// What the tools that change the selected tile layer share. While one is in use, the commands that flip, turn, copy
/// and delete mean tiles, and leave the layer itself alone.
class LayerTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(LayerTool)

public:
    LayerTool(StageCanvas& canvas, TilePalette& palette) : StageTool(canvas), palette_(palette) {}

    void activated() override;
    bool takeCommand(const QString& id) override;

protected:
    /// A layer during a gesture. The stage shows `grid`, and the document gets it only at the end.
    struct Draft {
        SharedLayout layout; ///< As it was when the gesture began.
        std::size_t player;
        TileSpace space;
        TileGrid before;
        TileGrid grid;
    };

    TilePalette& palette() const { return palette_; }
    /// The selected tile layer, if it has frames to paint with.
    std::optional<std::size_t> target() const;
    /// There must be a target.
    Draft beginDraft() const;
    void show(const Draft& draft);
    void commit(const Draft& draft, const QString& label);
    void report(const Result<>& done) const;
    /// Around an area that is measured in cells.
    void paintOutline(QPainter& painter, const TileSpace& space, const Box& cells) const;

    /// Flips or turns the brush.
    virtual void orient(Orientation orientation);
    /// Cut, Copy, Delete, Duplicate or Select All.
    virtual void edit(Common command);
    static void copyToClipboard(const TileGrid& tiles);

private:
    bool paste();

    TilePalette& palette_;
    LayerGrowth growth_;
};

} // namespace footlight
