#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/stage/tiles/tile_grid.h"

namespace footlight {

/// When a tile layer grows to the left or upward, its old cells get new columns and rows.
class LayerGrowth {
    Q_DECLARE_TR_FUNCTIONS(LayerGrowth)

public:
    /// Gives a layer such a grid, and makes the code that names its cells follow, as one step. Code that cannot follow
    /// is listed, and the user is asked first, unless they have just agreed for this layer.
    void grow(StageContext& context, QWidget* parent, std::size_t player, const TileGrid& grid, const QString& label);

private:
    std::pair<std::string, QString> agreed_; ///< The scene's file and the layer's name.
};

} // namespace footlight
