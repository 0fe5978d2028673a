#include "editor/stage/tiles/tile_set_workspace.h"

#include "editor/document/items.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/tiles/terrain_form.h"
#include "editor/stage/tiles/tile_form.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/project/tile_set_paths.h"

#include <QActionGroup>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolBar>

namespace footlight {

TileSetWorkspace::TileSetWorkspace(Studio& studio, const ItemRef& sprite)
    : Workspace(studio, sprite), canvas_(new TileSetCanvas(studio, sprite, this)),
      terrains_(new TerrainForm(studio, *canvas_, this)) {
    canvas_->addZoomActions(studio.actions(), this);
    auto* forms = new QWidget;
    QVBoxLayout* sections = makeColumn(forms);
    sections->setContentsMargins(6, 4, 6, 4);
    sections->addWidget(new FormSection(tr("Tile"), new TileForm(studio, *canvas_)));
    sections->addWidget(new FormSection(tr("Terrains"), terrains_));
    sections->addStretch();
    auto* side = new QScrollArea(this);
    side->setWidget(forms);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(350);
    auto* row = new QHBoxLayout;
    row->addWidget(canvas_, 1);
    row->addWidget(side);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(makeTools());
    column->addWidget(makeProposal());
    column->addLayout(row, 1);
    setFocusProxy(canvas_);
    connect(canvas_, &TileSetCanvas::refreshed, this, &TileSetWorkspace::propose);
    connect(terrains_, &TerrainForm::terrainChosen, terrainTool_, &QAction::trigger);
}

void TileSetWorkspace::reveal(const Place& place) {
    const Item* sprite = canvas_->item();
    if (!sprite || place.file != jsonPathOf(*sprite))
        return;
    const JsonPath path = pathAt(sprite->json(), place.span.begin);
    bool isNumber = false;
    const int frame = path.size() > 1 && path[0].key == tile_set::tilesKey ? toQt(path[1].key).toInt(&isNumber) : 0;
    if (isNumber && frame >= 0 && frame < canvas_->sheet().frameCount() && !canvas_->selection().contains(frame))
        canvas_->select({frame});
}

QToolBar* TileSetWorkspace::makeTools() {
    using Tool = TileSetCanvas::Tool;
    QToolBar* bar = makeToolBar(this);
    bar->setAccessibleName(tr("Tile set tools"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* group = new QActionGroup(this);
    const auto add = [&](Tool tool, const char* id, const QString& text, const char* picture, const char* key,
                         const QString& hint) {
        const ActionSpec spec{
            .id = QStringLiteral("tile_set.") + id, .text = text, .icon = picture, .shortcuts = key, .checkable = true};
        QAction* action = studio().actions().addTo(this, spec, [this, tool, hint] {
            canvas_->setTool(tool);
            setHint(hint);
        });
        bar->addAction(group->addAction(action));
        return action;
    };
    QAction* select = add(Tool::Select, "select", tr("Select"), "select", "S", tr("Shift adds to the selection"));
    bar->addSeparator();
    const QString marking = tr("Drag over tiles. Red ones stop players, once their layer is solid");
    add(Tool::Solid, "solid", tr("Solid"), "wall", "W", marking);
    add(Tool::OneWay, "one_way", tr("One-way"), "one_way", "O",
        tr("Drag over tiles that stop players only from above"));
    add(Tool::Passable, "passable", tr("Passable"), "eraser", "E", marking);
    add(Tool::Box, "box", tr("Box"), "box", "B", tr("Drag a box within a tile. The right button takes it away"));
    add(Tool::Slope, "slope", tr("Slope"), "slope", "L",
        tr("Drag along the ground, over one tile or several. Ctrl frees the heights. The right button takes it away"));
    bar->addSeparator();
    terrainTool_ = add(Tool::Terrain, "terrain", tr("Terrain"), "terrain", "T",
                       tr("Drag over the parts where the terrain lies. The right button clears them"));
    bar->addSeparator();
    bar->addAction(studio().actions().addTo(this, {"tile_set.paint", tr("Paint the Tiles"), "pencil"},
                                            [this] { studio().navigation().open(item()); }));
    select->trigger();
    return bar;
}

QWidget* TileSetWorkspace::makeProposal() {
    proposal_ = new QWidget(this);
    proposalText_ = new QLabel(proposal_);
    proposalText_->setWordWrap(true);
    auto* accept = new QPushButton(tr("Make It a Terrain"), proposal_);
    accept->setObjectName("accept terrain");
    setLook(accept, Look::Primary);
    auto* row = new QHBoxLayout(proposal_);
    row->addWidget(proposalText_, 1);
    row->addWidget(accept);
    proposal_->hide();
    connect(accept, &QPushButton::clicked, this, [this] {
        if (const std::optional<TerrainLayout> layout = proposed_)
            terrains_->addLayout(*layout);
        else
            terrains_->addFromFive();
    });
    return proposal_;
}

void TileSetWorkspace::propose() {
    const bool isWanted = canvas_->isReady() && canvas_->tileSet().terrains.empty();
    proposed_ = isWanted ? proposeLayout(*canvas_->image(), canvas_->sheet()) : std::nullopt;
    proposal_->setVisible(proposed_ || (isWanted && canvas_->sheet().frameCount() == 5));
    proposalText_->setText(proposed_
                               ? tr("This sheet looks like a terrain: %1.").arg(translated(Message(proposed_->name)))
                               : tr("Five tiles can make a whole terrain. Paint it alone, in an upright strip, in a "
                                    "level strip, where two strips cross, and inside."));
}

} // namespace footlight
