#pragma once

#include "editor/stage/tiles/sheet_canvas.h"

#include <QListWidget>

namespace footlight {

/// A sprite's terrains, each with one of its tiles.
class TerrainList : public QListWidget {
    Q_OBJECT

public:
    explicit TerrainList(QWidget* parent = nullptr);

    /// Emits nothing.
    void list(const SheetCanvas& sheet, TerrainNumber chosen);

signals:
    void chosen(footlight::TerrainNumber terrain);
};

/// In words: "grass at top left, top".
QString describe(const TerrainPattern& pattern, const TileSet& set);

} // namespace footlight
