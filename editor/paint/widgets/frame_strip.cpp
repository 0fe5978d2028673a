#include "editor/paint/widgets/frame_strip.h"

#include "editor/paint/rendering.h"
#include "editor/paint/widgets/cell_list.h"
#include "editor/paint/widgets/controls.h"
#include "editor/paint/widgets/layer_controls.h"
#include "editor/paint/widgets/layer_grid.h"
#include "editor/paint/widgets/onion_skin.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workspace.h"

#include <QScrollBar>

namespace footlight::paint {

void paintFrameCell(QPainter& painter, const QRect& rect, const Easel& easel, int frame, const QString& text) {
    paintFrame(painter, QRect(rect.topLeft(), QSize(rect.width(), rect.width())), easel.flat(), easel.sheet(), frame);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(frame == easel.frame());
    painter.setFont(font);
    painter.setPen(frame == easel.frame() ? theme().accent : theme().dimText);
    painter.drawText(rect.adjusted(0, rect.width(), 0, 0), Qt::AlignHCenter | Qt::AlignTop, text);
}

FrameStrip::FrameStrip(Session& session, LayerCommands& layerCommands)
    : commands_(session), cells_(new CellList(
                              {LayerGrid::columnWidth, LayerGrid::columnWidth + 14}, false,
                              [&session](QPainter& painter, const QRect& rect, int frame) {
                                  paintFrameCell(painter, rect, session.easel, frame, QString::number(frame));
                              },
                              [](int frame) { return tr("Frame %1").arg(frame); })) {
    Easel& easel = session.easel;
    cells_->setObjectName("frames");
    cells_->setAccessibleName(tr("Frames"));
    cells_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    cells_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    cells_->setFixedHeight(cells_->gridSize().height() + 2 * cells_->frameWidth());
    session.studio.actions().addTo(cells_, specOf(Common::Delete), [this] { commands_.remove(); });
    auto* grid = new LayerGrid(session, layerCommands);
    QToolBar* layerBar = makeLayerBar(this, layerCommands);
    QWidget* look = makeLayerLook(session, layerCommands);
    layerBar->setFixedWidth(LayerGrid::namesWidth);
    look->setFixedWidth(LayerGrid::namesWidth);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(layerBar, 0, 0);
    layout->addWidget(makeBar(session), 0, 1);
    layout->addWidget(look, 1, 0);
    layout->addWidget(cells_, 1, 1);
    layout->addWidget(grid, 2, 0, 1, 2);

    const auto offerMenu = [this, &layerCommands](QPoint onScreen) {
        std::vector<QAction*> actions = commands_.forMenu;
        actions.push_back(nullptr);
        std::ranges::copy(layerCommands.forCels, std::back_inserter(actions));
        showMenu(this, actions, onScreen);
    };
    const auto refresh = [this, &easel] {
        cells_->showCells(easel.sheet().frameCount(), easel.frame(), easel.selectedFrames());
    };
    connect(&easel, &Easel::changed, this, refresh);
    connect(cells_, &CellList::picked, this,
            [this, &easel](int frame) { easel.selectFrames(cells_->selectedCells(), frame); });
    connect(cells_, &CellList::rightClicked, &easel, &Easel::setFrame);
    cells_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(cells_, &QWidget::customContextMenuRequested, this,
            [this, offerMenu](QPoint at) { offerMenu(cells_->viewport()->mapToGlobal(at)); });
    connect(grid, &LayerGrid::celMenuRequested, this, offerMenu);
    connect(cells_, &CellList::moved, this, [this](int from, int to) { commands_.move(from, to); });
    connect(cells_, &CellList::droppedOutside, this, &FrameStrip::frameDropped);
    connect(grid->horizontalScrollBar(), &QScrollBar::valueChanged, cells_->horizontalScrollBar(),
            &QScrollBar::setValue);
    connect(cells_->horizontalScrollBar(), &QScrollBar::valueChanged, grid->horizontalScrollBar(),
            &QScrollBar::setValue);
    refresh();
}

QWidget* FrameStrip::makeBar(Session& session) {
    Easel& easel = session.easel;
    QToolBar* bar = makeToolBar(this);
    addTitle(bar, tr("Frames"));
    for (QAction* action : commands_.forToolBar)
        bar->addAction(action);
    addStretch(bar);
    bar->addAction(session.addSwitch({"paint.onion", tr("Onion Skin"), "onion", "F3", Menu::View, ViewGroup},
                                     session.toolbox.options.onionSkin.isShown));
    addMenuButton(bar, makeOnionSkinMenu(session, bar), "chevron_down");
    bar->addAction(session.addCommand(
        {"paint.whole_sheet", tr("Whole Sheet"), "tile_grid", "Shift+S", Menu::View, ViewGroup, true},
        [&easel] { easel.showWholeSheet(!easel.showsWholeSheet()); }));
    return bar;
}

} // namespace footlight::paint
