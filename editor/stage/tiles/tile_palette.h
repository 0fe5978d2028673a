#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/stage/tiles/tile_grid.h"
#include "editor/ui/widgets/pixel_canvas.h"

#include <QImage>

namespace footlight {

/// The sheet of the selected tile layer, from which a frame, or a block of frames, is picked to paint with.
class TilePalette : public PixelCanvas {
    Q_OBJECT

public:
    explicit TilePalette(StageContext& context, QWidget* parent = nullptr);

    /// The player whose sheet it shows.
    std::optional<std::size_t> layer() const { return layer_; }
    /// Whether there is a sheet to show.
    bool isReady() const { return !picture_.isNull(); }
    const TileGrid& brush() const { return brush_; }
    void setBrush(TileGrid brush);
    /// One frame, with its top left at the painter's origin.
    void paintFrame(QPainter& painter, int frame) const;
    Size tileSize() const { return sheet_.frameSize; }

signals:
    void refreshed();

protected:
    void paintPixels(QPainter& painter, Rect exposed) override;
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    Point cellAt(Point pixel) const;
    void pick(Point from, Point to);

    StageContext& context_;
    std::optional<std::size_t> layer_;
    SharedImage image_;
    QImage picture_;
    Sheet sheet_;
    Point anchor_;
    TileGrid brush_ = TileGrid::single(0);
};

} // namespace footlight
