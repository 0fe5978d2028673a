#include "editor/paint/widgets/cell_list.h"

#include "editor/ui/look/theme.h"

#include <QScrollBar>

namespace footlight::paint {
namespace {

class CellDelegate : public QAbstractItemDelegate {
public:
    CellDelegate(QListView* view, CellList::Painter painter)
        : QAbstractItemDelegate(view), view_(view), painter_(std::move(painter)) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return view_->gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter_(*painter, option.rect.adjusted(1, 1, -1, -1), index.row());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setBrush(Qt::NoBrush);
            painter->setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
            painter->setPen(theme().base);
            painter->drawRect(option.rect.adjusted(2, 2, -3, -3));
        }
        painter->restore();
    }

private:
    QListView* view_;
    CellList::Painter painter_;
};

} // namespace

class CellList::Cells : public QAbstractListModel {
public:
    Cells(QObject* parent, std::function<QString(int)> label) : QAbstractListModel(parent), label_(std::move(label)) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) ? label_(index.row())
                                                                                              : QVariant();
    }

    void setCount(int count) {
        if (count == count_)
            return;
        beginResetModel();
        count_ = count;
        endResetModel();
    }

private:
    std::function<QString(int)> label_;
    int count_ = 0;
};

CellList::CellList(QSize cellSize, bool wraps, Painter painter, std::function<QString(int)> label)
    : cells_(new Cells(this, std::move(label))) {
    setModel(cells_);
    setItemDelegate(new CellDelegate(this, std::move(painter)));
    setFlow(LeftToRight);
    setWrapping(wraps);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::PreventContextMenu);
    if (wraps) {
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    } else {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedHeight(cellSize.height() + horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
    }
    setCellSize(cellSize);
}

void CellList::setCellSize(QSize size) {
    if (size == gridSize())
        return;
    setGridSize(size);
    doItemsLayout();
}

void CellList::showCells(int count, int current) {
    cells_->setCount(count);
    const QModelIndex index = model()->index(current, 0);
    if (!index.isValid())
        clearSelection();
    else if (!selectionModel()->isSelected(index))
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

void CellList::showCells(int count, int current, std::span<const int> selected) {
    cells_->setCount(count);
    if (current != this->current() || !std::ranges::equal(selected, selectedCells())) {
        QItemSelection selection;
        for (const int cell : selected)
            selection.select(model()->index(cell, 0), model()->index(cell, 0));
        selectionModel()->setCurrentIndex(model()->index(current, 0), QItemSelectionModel::NoUpdate);
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
    viewport()->update();
}

std::vector<int> CellList::selectedCells() const {
    std::vector<int> cells;
    for (const QModelIndex& index : selectedIndexes())
        cells.push_back(index.row());
    std::ranges::sort(cells);
    return cells;
}

int CellList::gapAt(QPoint position) const {
    const int cell = indexAt(isWrapping() ? position : QPoint(position.x(), 1)).row();
    if (cell < 0)
        return position.x() < 0 ? 0 : model()->rowCount();
    return position.x() > rectOf(cell).center().x() ? cell + 1 : cell;
}

void CellList::mousePressEvent(QMouseEvent* event) {
    const int cell = indexAt(event->pos()).row();
    if (cell >= 0 && event->button() == Qt::RightButton)
        emit rightClicked(cell);
    if (cell < 0 || event->button() != Qt::LeftButton)
        return;
    if (event->modifiers() == Qt::NoModifier) {
        grabbed_ = cell;
        grabbedAt_ = event->pos();
        // Several are dragged together, so one of them is picked only when the button comes up.
        if (selectionMode() == ExtendedSelection && selectedCells().size() > 1 &&
            selectionModel()->isSelected(model()->index(cell, 0)))
            return;
        clearSelection();
    }
    QListView::mousePressEvent(event);
    if (selectionModel()->hasSelection())
        emit picked(selectionModel()->isSelected(currentIndex()) ? cell : selectedCells().back());
}

void CellList::mouseMoveEvent(QMouseEvent* event) {
    if (grabbed_ < 0 ||
        (!draggedTo_ && (event->pos() - grabbedAt_).manhattanLength() < QApplication::startDragDistance()))
        return;
    draggedTo_ = event->pos();
    viewport()->setCursor(Qt::ClosedHandCursor);
    if (const QModelIndex under = indexAt(event->pos()); under.isValid())
        scrollTo(under);
    viewport()->update();
}

void CellList::mouseReleaseEvent(QMouseEvent* event) {
    const int from = draggedTo_ && grabbed_ < model()->rowCount() ? grabbed_ : -1;
    const int clicked = selectedCells().size() > 1 ? grabbed_ : -1;
    endDrag();
    if (from < 0 && clicked >= 0) {
        selectionModel()->setCurrentIndex(model()->index(clicked, 0), QItemSelectionModel::ClearAndSelect);
        emit picked(clicked);
    } else if (from < 0) {
        QListView::mouseReleaseEvent(event);
    } else if (!viewport()->rect().contains(event->pos())) {
        emit droppedOutside(from, event->globalPosition().toPoint());
    } else if (const int gap = gapAt(event->pos()); gap != from && gap != from + 1) {
        emit moved(from, gap > from ? gap - 1 : gap);
    }
}

void CellList::endDrag() {
    grabbed_ = -1;
    draggedTo_.reset();
    viewport()->unsetCursor();
    viewport()->update();
}

void CellList::keyPressEvent(QKeyEvent* event) {
    const int before = current();
    const int by = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (event->key() == Qt::Key_Escape) {
        endDrag();
    } else if (by != 0 && event->modifiers().testFlag(Qt::ControlModifier)) {
        if (before >= 0 && model()->hasIndex(before + by, 0))
            emit moved(before, before + by);
    } else {
        const std::vector<int> selected = selectedCells();
        QListView::keyPressEvent(event);
        if ((current() != before || selected != selectedCells()) && current() >= 0)
            emit picked(current());
    }
}

void CellList::wheelEvent(QWheelEvent* event) {
    if (isWrapping())
        QListView::wheelEvent(event);
    else
        QApplication::sendEvent(horizontalScrollBar(), event);
}

void CellList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!draggedTo_ || !viewport()->rect().contains(*draggedTo_))
        return;
    const int gap = gapAt(*draggedTo_);
    const bool afterCell = gap > 0 && indexAt(*draggedTo_).row() != gap;
    const QRect cell = rectOf(afterCell ? gap - 1 : gap);
    QPainter(viewport())
        .fillRect(afterCell ? cell.right() - 1 : cell.left() - 1, cell.top(), 3, cell.height(), theme().text);
}

} // namespace footlight::paint
