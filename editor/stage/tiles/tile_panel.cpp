#include "editor/stage/tiles/tile_panel.h"

#include "editor/stage/edits/scene_edits.h"
#include "editor/stage/tiles/terrain_list.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/empty_state.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace footlight {
namespace {

constexpr int rim = 12;
constexpr int tallest = 108;

} // namespace

TilePanel::TilePanel(StageContext& context, QWidget* parent)
    : QWidget(parent), context_(context), tiles_(new TilePalette(context, this)), terrains_(new TerrainList(this)),
      empty_(new EmptyState({}, tr("Tiles are a sprite's frames, painted in a grid. Add a tile layer to begin."))),
      solid_(new QCheckBox(tr("Solid Layer"), this)), random_(new QCheckBox(tr("Random"), this)),
      describe_(new QPushButton(icon("terrain"), tr("Tile Set"), this)),
      paint_(new QPushButton(icon("pencil"), tr("Paint the Tiles"), this)) {
    empty_->cover(tiles_);
    solid_->setObjectName("solid layer");
    solid_->setToolTip(tr("Its tiles stop players as walls do, except those that the tile set lets through"));
    random_->setObjectName("random tiles");
    random_->setToolTip(tr("Each cell takes one of the picked tiles, by their weights (D)"));
    describe_->setObjectName("tile set");
    describe_->setToolTip(tr("Say which tiles are solid, slope, move or join up as a terrain"));
    terrains_->setFixedWidth(110);
    terrains_->setToolTip(tr("Paint with a terrain, and its edges and corners join by themselves"));
    terrains_->setFocusPolicy(Qt::TabFocus);
    terrains_->hide();
    auto* add = new QPushButton(icon("add"), tr("Add Tile Layer…"), this);
    add->setObjectName("add tile layer");
    auto* side = new QVBoxLayout;
    side->setSpacing(4);
    side->addStretch();
    // A click leaves the keys with the stage.
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{solid_, random_, describe_, paint_, add})
        button->setFocusPolicy(Qt::TabFocus);
    auto* switches = new QHBoxLayout;
    switches->addWidget(solid_);
    switches->addWidget(random_);
    side->addLayout(switches);
    for (QPushButton* button : {describe_, paint_, add})
        side->addWidget(button);
    side->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(terrains_);
    row->addWidget(tiles_, 1);
    row->addLayout(side);
    connect(tiles_, &TilePalette::refreshed, this, &TilePanel::refresh);
    connect(solid_, &QCheckBox::clicked, this, &TilePanel::setSolid);
    connect(tiles_, &TilePalette::brushChanged, this, &TilePanel::refresh);
    connect(terrains_, &TerrainList::chosen, tiles_, &TilePalette::setTerrain);
    connect(random_, &QCheckBox::clicked, tiles_, &TilePalette::setRandom);
    connect(describe_, &QPushButton::clicked, this, [this] { openSheet(ViewId::TileSet); });
    connect(paint_, &QPushButton::clicked, this, [this] { openSheet(ViewId::Usual); });
    connect(add, &QPushButton::clicked, this, [this, add] { emit addRequested(add); });
}

void TilePanel::refresh() {
    const bool isReady = tiles_->isReady();
    empty_->setVisible(!isReady);
    for (QWidget* control : std::initializer_list<QWidget*>{solid_, random_, describe_, paint_})
        control->setEnabled(isReady);
    terrains_->setVisible(!tiles_->tileSet().terrains.empty());
    terrains_->list(*tiles_, tiles_->brush().terrain);
    random_->setChecked(tiles_->brush().random);
    solid_->setChecked(isReady && context_.layout()->value(*tiles_->layer(), "solid").booleanOr(true));
    if (const int height = tiles_->sheet().imageSize.height; isReady && std::exchange(sheetHeight_, height) != height)
        emit heightWanted(std::min(height + rim, tallest));
}

void TilePanel::setSolid(bool solid) {
    context_.edit(tr("Set solid"), [&](Edit& edit, const SceneLayout& layout) {
        for (const std::size_t layer : playersOf(context_.studio().selection().objects()))
            setValue(edit, placedPlayer(layout, layer), {"solid"}, Json::ofBoolean(solid));
    });
}

void TilePanel::openSheet(ViewId view) {
    const SharedLayout layout = context_.layout();
    const std::vector<std::size_t> layers = playersOf(context_.studio().selection().objects());
    if (const Item* sprite = layers.empty() ? nullptr : layout->sprite(layers.front()))
        context_.studio().navigation().open(ItemRef::of(*sprite), view);
}

} // namespace footlight
