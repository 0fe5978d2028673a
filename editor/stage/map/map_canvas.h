#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/stage/map/game_map.h"
#include "editor/ui/widgets/pixel_canvas.h"
#include "editor/ui/window/workspace.h"

namespace footlight {

/// Every scene as a picture, with arrows between them. A scene is dragged to another cell, and opens on a double click.
class MapCanvas : public PixelCanvas {
    Q_OBJECT

public:
    explicit MapCanvas(StageContext& context, QWidget* parent = nullptr);

    /// Its picture, in widget coordinates.
    QRectF cardOf(SceneId scene) const;

protected:
    void paintPixels(QPainter&, Rect) override {}
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerDoubleClicked(const Pointer& pointer) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    Size cardSize() const;
    Size cellSize() const;
    SceneId sceneAt(QPointF inWidget) const;
    void paintCard(QPainter& painter, SceneId scene);
    void paintLink(QPainter& painter, const GameMap::Link& link) const;
    void open(SceneId scene);

    StageContext& context_;
    SharedGame game_;
    GameMap map_;
    SceneId dragged_;
    Point draggedFrom_;
};

Workspace* makeMapWorkspace(StageContext& context, const ItemRef& game);

} // namespace footlight
