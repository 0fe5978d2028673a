#pragma once

#include "editor/ui/widgets/pixel_canvas.h"
#include "engine/cues/tiles/tile_set.h"

#include <QImage>

namespace footlight {

/// A sprite's frames with a grid over them. A sheet that is too tall for the view is cut into bands, side by side.
/// "Cells" count the sheet's own columns and rows.
class SheetCanvas : public PixelCanvas {
    Q_OBJECT

public:
    explicit SheetCanvas(QWidget* parent = nullptr) : PixelCanvas(parent) {}

    /// A null image shows nothing.
    void setSprite(SharedImage image, SpriteInfo sprite);
    bool isReady() const { return !picture_.isNull(); }
    const SpriteInfo& sprite() const { return sprite_; }
    const Sheet& sheet() const { return sprite_.sheet; }
    const TileSet& tileSet() const { return TileSet::of(sprite_); }
    const SharedImage& image() const { return image_; }

    /// With its top left at the painter's origin.
    void paintTile(QPainter& painter, TileCell tile) const;
    QIcon iconOf(int frame) const;
    /// Where a frame is shown, in content coordinates.
    Rect rectOf(int frame) const;
    Rect allCells() const;

protected:
    /// The nearest to a content pixel.
    Point cellAt(Point pixel) const;
    int frameOf(Point cell) const { return cell.y * sheet().columns() + cell.x; }
    Point cellOf(int frame) const { return {frame % sheet().columns(), frame / sheet().columns()}; }
    Point nearestCell(Point cell) const;
    std::vector<int> visibleFrames() const;
    void paintChosen(QPainter& painter, const std::function<bool(int frame)>& isChosen) const;

    void paintPixels(QPainter& painter, Rect exposed) override;
    void paintOverlay(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int bandWidth() const;
    Size sizeWith(int rowsInBand) const;
    void chooseBands();

    SharedImage image_;
    SpriteInfo sprite_;
    QImage picture_;
    int rowsInBand_ = 1;
};

} // namespace footlight
