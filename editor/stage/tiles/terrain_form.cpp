#include "editor/stage/tiles/terrain_form.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/tiles/made_tiles.h"
#include "editor/stage/inspector/field_rows.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/tiles/terrain_list.h"
#include "editor/stage/tiles/tile_marks.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/uses.h"
#include "engine/cues/tiles/terrain_solver.h"
#include "engine/project/tile_set_paths.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace footlight {
namespace {

QPixmap pictureOf(std::span<const TerrainPattern> patterns, Joins joins) {
    constexpr int side = 18;
    constexpr int step = side + 3;
    constexpr int perRow = 12;
    const int count = static_cast<int>(patterns.size());
    QPixmap picture(std::min(count, perRow) * step, (count + perRow - 1) / perRow * step);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (int i = 0; i < count; ++i) {
        const QRect rect(i % perRow * step, i / perRow * step, side, side);
        painter.fillRect(rect, theme().base);
        paintPattern(painter, rect, patterns[i], joins);
    }
    return picture;
}

} // namespace

TerrainForm::TerrainForm(Studio& studio, TileSetCanvas& canvas, QWidget* parent)
    : QWidget(parent), studio_(studio), canvas_(canvas), list_(new TerrainList(this)),
      remove_(new QPushButton(icon("delete"), tr("Remove"), this)), name_(new QLineEdit(this)),
      rows_(new FieldRows(studio, false, this)), state_(new QLabel(this)), lacking_(new QLabel(this)) {
    auto* add = new QPushButton(icon("add"), tr("Add Terrain"), this);
    add->setObjectName("add terrain");
    add->setMenu(new QMenu(add));
    add->menu()->setToolTipsVisible(true);
    remove_->setObjectName("remove terrain");
    name_->setObjectName("terrain name");
    name_->setAccessibleName(tr("Terrain's name"));
    list_->setFixedHeight(72);
    state_->setObjectName("terrain state");
    state_->setWordWrap(true);
    setLook(state_, Look::Dim);
    for (const char* key : {"joins", "flips", "turns"})
        rows_->add(*objectSchema("terrain").field(key));
    details_ = columnOf({list_, name_, rows_, state_, lacking_});
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add, 1);
    buttons->addWidget(remove_);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(buttons);
    column->addWidget(details_);

    connect(&canvas, &TileSetCanvas::refreshed, this, &TerrainForm::refresh);
    connect(list_, &TerrainList::chosen, &canvas, &TileSetCanvas::setTerrain);
    connect(list_, &TerrainList::clicked, this, &TerrainForm::terrainChosen);
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillMenu(*add->menu()); });
    connect(remove_, &QPushButton::clicked, this, &TerrainForm::remove);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified() && !chosenName().empty()) {
            name_->setModified(false);
            renameAt(studio_, jsonPathOf(*canvas_.item()), tile_set::terrainPath(chosenName()), name_->text());
            refresh();
        }
    });
}

void TerrainForm::addLayout(const TerrainLayout& layout) {
    std::string name;
    canvas_.change(tr("Add terrain"),
                   [&](TileSetEdit& tiles) { name = tiles.addTerrain(canvas_.item()->name, layout); });
    choose(name);
}

void TerrainForm::addFromFive() {
    std::array<int, 5> frames{0, 1, 2, 3, 4};
    if (canvas_.selection().size() == frames.size())
        std::ranges::copy(canvas_.selection(), frames.begin());
    Edit edit(studio_.document(), tr("Add terrain"));
    const Item& sprite = *canvas_.item();
    const std::string name =
        addTerrainOfFive(edit, sprite, sprite.name, inOrderOfFive(*canvas_.image(), canvas_.sheet(), frames));
    if (edit.commit())
        choose(name);
}

void TerrainForm::refresh() {
    const bool hasAny = !chosenName().empty();
    details_->setVisible(hasAny);
    remove_->setEnabled(hasAny);
    list_->list(canvas_, canvas_.terrain());
    if (!hasAny)
        return;
    if (!name_->isModified())
        name_->setText(toQt(chosenName()));
    rows_->showValues({jsonPathOf(*canvas_.item()), {tile_set::terrainPath(chosenName())}});
    showLacking();
}

void TerrainForm::showLacking() {
    const TileSet& set = canvas_.tileSet();
    const Joins joins = set.terrain(canvas_.terrain()).joins;
    const std::vector<TerrainPattern> lacking = TerrainSolver(canvas_.sprite(), joins).lacking(canvas_.terrain());
    const auto made = std::ranges::count_if(
        set.tiles, [this](const Tile& tile) { return tile.made && tile.belongsTo(canvas_.terrain()); });
    const bool isEmpty =
        std::ranges::none_of(set.tiles, [this](const Tile& tile) { return tile.belongsTo(canvas_.terrain()); });
    state_->setText(
        isEmpty            ? tr("Drag over the parts of the tiles where this terrain lies.")
        : !lacking.empty() ? tr("Tiles that it lacks, for which the nearest stand in: %1").arg(lacking.size())
        : made > 0 ? tr("It has every tile. %1 are made from five, and follow when you repaint those.").arg(made)
                   : tr("It has every tile."));
    lacking_->setVisible(!lacking.empty() && !isEmpty);
    if (!lacking.empty()) {
        lacking_->setPixmap(pictureOf(lacking, joins));
        lacking_->setAccessibleName(describe(lacking.front(), set));
    }
}

void TerrainForm::fillMenu(QMenu& menu) {
    menu.clear();
    if (!canvas_.isReady() || !canvas_.item())
        return;
    const std::size_t selected = canvas_.selection().size();
    const bool hasFive = selected == 5 || canvas_.sheet().frameCount() == 5;
    QAction* five =
        menu.addAction(hasFive ? tr("Make All 47 Tiles from These Five") : tr("Select Five Tiles to Make All 47"), this,
                       &TerrainForm::addFromFive);
    five->setEnabled(hasFive);
    five->setToolTip(tr(
        "The five show the terrain alone, in an upright strip, in a level strip, where two strips cross, and inside"));
    const Rect block = selected > 1 ? canvas_.selectedBlock() : canvas_.allCells();
    menu.addSeparator();
    for (bool isBest = true; const TerrainLayout& layout : layoutsFor(*canvas_.image(), canvas_.sheet(), block)) {
        QAction* action = menu.addAction(translated(Message(layout.name)), this, [this, layout] { addLayout(layout); });
        if (std::exchange(isBest, false) && layout.isLikely())
            menu.setDefaultAction(action);
    }
    menu.addSeparator();
    for (const auto& [joins, text] : {std::pair{Joins::Corners, tr("Mark Its Corners by Hand")},
                                      {Joins::Edges, tr("Mark Its Edges by Hand")},
                                      {Joins::Both, tr("Mark Corners and Edges by Hand")}})
        menu.addAction(text, this, [this, way = joins] { addLayout({.joins = way}); });
}

void TerrainForm::choose(const std::string& terrain) {
    if (const TerrainNumber number = canvas_.tileSet().findTerrain(terrain); number != noTerrain) {
        canvas_.setTerrain(number);
        emit terrainChosen();
    }
}

std::string TerrainForm::chosenName() const {
    return canvas_.terrain() == noTerrain || !canvas_.item() ? "" : canvas_.tileSet().terrain(canvas_.terrain()).name;
}

void TerrainForm::remove() {
    const std::string name = chosenName();
    std::vector<Place> uses = usesOf(studio_.document(), jsonPathOf(*canvas_.item()), tile_set::terrainPath(name));
    // Its own tiles go with it, and other sprites' tiles mean their own terrain of that name.
    std::erase_if(uses, [](const Place& use) { return roleOfPath(use.file)->kind == FileKind::Sprite; });
    if (confirmRemoval(studio_, this, toQt(name), uses))
        canvas_.change(tr("Remove terrain"), [&](TileSetEdit& tiles) { tiles.removeTerrain(name); });
}

} // namespace footlight
