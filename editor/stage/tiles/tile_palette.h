#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/stage/tiles/sheet_canvas.h"
#include "editor/stage/tiles/tile_painter.h"

namespace footlight {

/// The sheet of the selected tile layer, from which a frame, or a block of frames, is picked to paint with.
class TilePalette : public SheetCanvas {
    Q_OBJECT

public:
    explicit TilePalette(StageContext& context, QWidget* parent = nullptr);

    /// The player whose sheet it shows.
    std::optional<std::size_t> layer() const { return layer_; }
    const TileBrush& brush() const { return brush_; }
    void setPattern(TileGrid pattern);
    void setTerrain(TerrainNumber terrain);
    void setRandom(bool random);

signals:
    void refreshed();
    void brushChanged();

protected:
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void pick(Point from, Point to);

    StageContext& context_;
    std::optional<std::size_t> layer_;
    std::string spritePath_;
    Point anchor_;
    TileBrush brush_;
};

} // namespace footlight
