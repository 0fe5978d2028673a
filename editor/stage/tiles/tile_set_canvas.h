#pragma once

#include "editor/document/tiles/tile_edits.h"
#include "editor/stage/tiles/sheet_canvas.h"
#include "editor/ui/studio/studio.h"

namespace footlight {

/// A sprite's frames, on which what they are as tiles is set by pointing. The right button takes it away again.
class TileSetCanvas : public SheetCanvas {
    Q_OBJECT

public:
    enum class Tool { Select, Solid, OneWay, Passable, Box, Slope, Terrain };

    TileSetCanvas(Studio& studio, ItemRef sprite, QWidget* parent = nullptr);

    /// Null if it is gone.
    const Item* item() const;
    void setTool(Tool tool);
    Tool tool() const { return tool_; }
    /// `noTerrain` only if the sprite has none.
    TerrainNumber terrain() const { return terrain_; }
    void setTerrain(TerrainNumber terrain);
    /// In the order of the sheet.
    const std::set<int>& selection() const { return selection_; }
    void select(std::set<int> frames);
    /// The cells around the selection.
    Rect selectedBlock() const;
    /// As one undo step.
    void change(const QString& label, const std::function<void(TileSetEdit&)>& make);

signals:
    /// The sprite, the selection or the terrain is another.
    void refreshed();

protected:
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Drag {
        Pointer start;
        Vec2 last;
        std::set<int> kept{};         ///< The selection that it adds to.
        std::unique_ptr<Edit> edit{}; ///< Null while it selects.
    };

    void refresh();
    std::set<int> framesBetween(Point a, Point b) const;
    void mark(TileSetEdit& tiles, Vec2 position, bool removes) const;
    void markTerrain(TileSetEdit& tiles, int frame, Vec2 within, bool removes) const;
    void drawBox(TileSetEdit& tiles, const Pointer& from, const Pointer& to) const;
    void drawSlope(TileSetEdit& tiles, const Pointer& from, const Pointer& to) const;

    Studio& studio_;
    ItemRef item_;
    Tool tool_ = Tool::Select;
    TerrainNumber terrain_ = noTerrain;
    std::set<int> selection_;
    Point anchor_;
    Point cursor_;
    std::optional<Drag> drag_;
};

} // namespace footlight
