#pragma once

#include "editor/stage/tiles/tile_set_canvas.h"
#include "editor/ui/window/workspace.h"

class QLabel;
class QPushButton;

namespace footlight {

class TerrainForm;

/// A sprite's tab for what its frames are as tiles.
class TileSetWorkspace : public Workspace {
    Q_OBJECT

public:
    TileSetWorkspace(Studio& studio, const ItemRef& sprite);

    void reveal(const Place& place) override;

private:
    QToolBar* makeTools();
    QWidget* makeProposal();
    /// Offers a terrain while the sprite has none.
    void propose();

    TileSetCanvas* canvas_;
    TerrainForm* terrains_;
    QAction* terrainTool_ = nullptr;
    QWidget* proposal_ = nullptr;
    QLabel* proposalText_ = nullptr;
    std::optional<TerrainLayout> proposed_; ///< Nothing proposes five tiles.
};

} // namespace footlight
