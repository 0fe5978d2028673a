#include "editor/stage/tiles/tile_panel.h"

#include "editor/stage/edits/scene_edits.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/empty_state.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace footlight {
namespace {

constexpr int rim = 4;
constexpr int lowest = 96;
constexpr int tallest = 200;

} // namespace

TilePanel::TilePanel(StageContext& context, QWidget* parent)
    : QWidget(parent), context_(context), tiles_(new TilePalette(context, this)),
      empty_(new EmptyState(
          {},
          tr("Tiles are a sprite's frames, painted in a grid. Use one layer for the floor, and a solid one for walls."))),
      solid_(new QCheckBox(tr("Solid Layer"), this)),
      paint_(new QPushButton(icon("pencil"), tr("Paint the Tiles"), this)) {
    setMinimumHeight(lowest);
    empty_->cover(tiles_);
    solid_->setObjectName("solid layer");
    solid_->setToolTip(tr("Every tile of this layer stops players as a wall does"));
    auto* add = new QPushButton(icon("add"), tr("Add Tile Layer…"), this);
    auto* side = new QVBoxLayout;
    side->setSpacing(4);
    side->addStretch();
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{solid_, paint_, add}) {
        // A click leaves the keys with the stage.
        button->setFocusPolicy(Qt::TabFocus);
        side->addWidget(button);
    }
    side->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(tiles_, 1);
    row->addLayout(side);
    connect(tiles_, &TilePalette::refreshed, this, &TilePanel::refresh);
    connect(solid_, &QCheckBox::clicked, this, &TilePanel::setSolid);
    connect(paint_, &QPushButton::clicked, this, &TilePanel::paintSheet);
    connect(add, &QPushButton::clicked, this, [this, add] { emit addRequested(add); });
}

void TilePanel::refresh() {
    const bool isReady = tiles_->isReady();
    empty_->setVisible(!isReady);
    paint_->setEnabled(isReady);
    solid_->setEnabled(isReady);
    solid_->setChecked(isReady && context_.layout()->value(*tiles_->layer(), "solid").booleanOr(true));
    if (const int height = tiles_->content().height; isReady && std::exchange(sheetHeight_, height) != height)
        emit heightWanted(std::min(height + rim, tallest));
}

void TilePanel::setSolid(bool solid) {
    context_.edit(tr("Set solid"), [&](Edit& edit, const SceneLayout& layout) {
        for (const std::size_t layer : playersOf(context_.studio().selection().objects()))
            setValue(edit, placedPlayer(layout, layer), {"solid"}, Json::ofBoolean(solid));
    });
}

void TilePanel::paintSheet() {
    const SharedLayout layout = context_.layout();
    const std::vector<std::size_t> layers = playersOf(context_.studio().selection().objects());
    if (const Item* sprite = layers.empty() ? nullptr : layout->sprite(layers.front()))
        context_.studio().navigation().open(ItemRef::of(*sprite));
}

} // namespace footlight
