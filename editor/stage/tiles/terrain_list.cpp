#include "editor/stage/tiles/terrain_list.h"

#include "editor/ui/conversions.h"
#include "engine/cues/tiles/terrain_solver.h"

namespace footlight {

TerrainList::TerrainList(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Terrains"));
    setObjectName("terrains");
    setIconSize({20, 20});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit chosen(static_cast<TerrainNumber>(row + 1));
    });
}

void TerrainList::list(const SheetCanvas& sheet, TerrainNumber chosen) {
    const QSignalBlocker quiet(this);
    const std::vector<Terrain>& terrains = sheet.tileSet().terrains;
    while (count() > std::ssize(terrains))
        delete takeItem(count() - 1);
    std::map<Joins, TerrainSolver> solvers;
    for (int row = 0; const Terrain& terrain : terrains) {
        if (row == count())
            addItem(QString());
        const TerrainSolver& solver = solvers.try_emplace(terrain.joins, sheet.sprite(), terrain.joins).first->second;
        QListWidgetItem& entry = *item(row++);
        entry.setText(toQt(terrain.name));
        entry.setIcon(sheet.iconOf(solver.sampleOf(static_cast<TerrainNumber>(row))));
    }
    setCurrentRow(chosen - 1);
}

QString describe(const TerrainPattern& pattern, const TileSet& set) {
    const std::array words{TerrainList::tr("top left"),    TerrainList::tr("top"),    TerrainList::tr("top right"),
                           TerrainList::tr("left"),        TerrainList::tr("middle"), TerrainList::tr("right"),
                           TerrainList::tr("bottom left"), TerrainList::tr("bottom"), TerrainList::tr("bottom right")};
    std::map<TerrainNumber, QStringList> places;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (pattern.ninths[i] != noTerrain)
            places[pattern.ninths[i]] << words[i];
    }
    QStringList parts;
    for (const auto& [terrain, where] : places)
        parts << TerrainList::tr("“%1” at %2").arg(toQt(set.terrain(terrain).name), where.join(", "));
    return parts.join("; ");
}

} // namespace footlight
