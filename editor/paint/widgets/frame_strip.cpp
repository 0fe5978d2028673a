#include "editor/paint/widgets/frame_strip.h"

#include "editor/paint/rendering.h"
#include "editor/paint/widgets/cell_list.h"
#include "editor/paint/widgets/controls.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workspace.h"

namespace footlight::paint {

void paintFrameCell(QPainter& painter, const QRect& rect, const Easel& easel, int frame, const QString& text) {
    paintFrame(painter, QRect(rect.topLeft(), QSize(rect.width(), rect.width())), easel.image(), easel.sheet(), frame);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(frame == easel.frame());
    painter.setFont(font);
    painter.setPen(frame == easel.frame() ? theme().accent : theme().dimText);
    painter.drawText(rect.adjusted(0, rect.width(), 0, 0), Qt::AlignHCenter | Qt::AlignTop, text);
}

FrameStrip::FrameStrip(Session& session)
    : commands_(session), cells_(new CellList(
                              frameCellSize, false,
                              [&session](QPainter& painter, const QRect& rect, int frame) {
                                  paintFrameCell(painter, rect, session.easel, frame, QString::number(frame));
                              },
                              [](int frame) { return tr("Frame %1").arg(frame); })) {
    Easel& easel = session.easel;
    cells_->setObjectName("frames");
    cells_->setAccessibleName(tr("Frames"));
    cells_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    const auto several = [&easel] { return easel.sheet().frameCount() > 1; };
    const auto remove = [this] { commands_.remove(selectedFrames()); };
    QToolBar* bar = makeToolBar(this);
    auto* title = new QLabel(tr("Frames"));
    title->setContentsMargins(2, 0, 4, 0);
    setLook(title, Look::Dim);
    bar->addWidget(title);
    bar->addAction(
        session.addCommand({"paint.add_frame", tr("Add Empty Frame"), "add", "Shift+N", Menu::Image, FrameGroup},
                           [this] { commands_.insert(false); }));
    bar->addAction(session.addCommand(
        {"paint.duplicate_frame", tr("Duplicate Frame"), "duplicate", "N; Alt+N", Menu::Image, FrameGroup},
        [this] { commands_.insert(true); }));
    bar->addAction(session.addCommand(
        {"paint.delete_frame", tr("Delete Frame"), "delete", "Shift+Del", Menu::Image, FrameGroup}, remove, several));
    addStretch(bar);
    bar->addAction(session.addSwitch({"paint.onion", tr("Onion Skin"), "onion", "F3", Menu::View, ViewGroup},
                                     session.toolbox.options.showsOnionSkin));
    bar->addAction(session.addCommand(
        {"paint.whole_sheet", tr("Whole Sheet"), "tile_grid", "Shift+S", Menu::View, ViewGroup, true},
        [&easel] { easel.showWholeSheet(!easel.showsWholeSheet()); }));
    session.addCommand(
        {"paint.previous_frame", tr("Previous Frame"), "", ","}, [&easel] { easel.stepFrame(-1); }, several);
    session.addCommand({"paint.next_frame", tr("Next Frame"), "", "."}, [&easel] { easel.stepFrame(1); }, several);
    session.studio.actions().addTo(cells_, specOf(Common::Delete), remove);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(cells_);

    const auto refresh = [this, &easel] { cells_->showCells(easel.sheet().frameCount(), easel.frame()); };
    connect(&easel, &Easel::changed, this, refresh);
    connect(cells_, &CellList::picked, &easel, &Easel::setFrame);
    connect(cells_, &CellList::moved, this, [this](int from, int to) { commands_.move(from, to); });
    connect(cells_, &CellList::droppedOutside, this, &FrameStrip::frameDropped);
    refresh();
}

std::vector<int> FrameStrip::selectedFrames() const {
    return cells_->selectedCells();
}

} // namespace footlight::paint
