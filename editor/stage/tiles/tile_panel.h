#pragma once

#include "editor/stage/tiles/tile_palette.h"

class QCheckBox;
class QPushButton;

namespace footlight {

class EmptyState;
class TerrainList;

/// What the tile tools show below the stage: the palette, and what can be done with the selected layer.
class TilePanel : public QWidget {
    Q_OBJECT

public:
    explicit TilePanel(StageContext& context, QWidget* parent = nullptr);

    TilePalette& tiles() const { return *tiles_; }

signals:
    void addRequested(QWidget* button);
    /// For the sheet to show unreduced.
    void heightWanted(int height);

private:
    void refresh();
    void setSolid(bool solid);
    void openSheet(ViewId view);

    StageContext& context_;
    TilePalette* tiles_;
    TerrainList* terrains_;
    EmptyState* empty_;
    QCheckBox* solid_;
    QCheckBox* random_;
    QPushButton* describe_;
    QPushButton* paint_;
    int sheetHeight_ = 0;
};

} // namespace footlight
