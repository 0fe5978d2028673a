#include "editor/project/tables/table_grid.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/value_cells.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <set>

namespace footlight {
namespace {

/// Lies over a heading until Return, Escape or a click elsewhere.
class HeadingField : public QLineEdit {
public:
    HeadingField(const QString& name, QWidget* grid, std::function<void(const QString&)> named)
        : QLineEdit(name, grid), named_(std::move(named)) {
        connect(this, &QLineEdit::editingFinished, this, &HeadingField::finish);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            setModified(false);
        if (event->key() == Qt::Key_Escape || isReturn(*event))
            finish();
        else
            QLineEdit::keyPressEvent(event);
        event->accept();
    }
    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
            finish();
    }

private:
    void finish() {
        const std::function<void(const QString&)> named = std::exchange(named_, {});
        if (!named)
            return;
        if (hasFocus())
            parentWidget()->setFocus();
        hide();
        if (isModified())
            named(text().trimmed());
        deleteLater();
    }

    std::function<void(const QString&)> named_;
};

/// Marks a fault in a cell's corner, where a selection does not hide it, and draws a frame around the current cell.
class GridDelegate : public CellDelegate {
public:
    GridDelegate(Studio& studio, TableGrid* grid, const TableModel& model)
        : CellDelegate(studio, grid), grid_(grid), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        CellDelegate::paint(painter, option, index);
        painter->save();
        if (const TableCell cell = TableModel::cellOf(index); !model_.faultOf(cell).isEmpty()) {
            const QPoint corner = option.rect.topRight() + QPoint(1, 0);
            painter->setPen(Qt::NoPen);
            painter->setBrush(model_.warnsOf(cell) ? theme().warning : theme().error);
            painter->drawPolygon(QPolygon({corner, corner - QPoint(8, 0), corner + QPoint(0, 8)}));
        }
        if (index == grid_->currentIndex()) {
            painter->setPen(theme().accent);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->restore();
    }

private:
    const TableGrid* grid_;
    const TableModel& model_;
};

} // namespace

TableGrid::TableGrid(Studio& studio, TableModel& model) : model_(model) {
    auto* delegate = new GridDelegate(studio, this, model);
    setItemDelegate(delegate);
    setModel(&model);
    setAccessibleName(tr("Cells"));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setIconSize({24, 24});
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(std::max(28, fontMetrics().height() + 10));
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    verticalHeader()->setMinimumWidth(36);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(50);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setHighlightSections(false);
        header->setSectionsMovable(true);
        // The heading goes back, since it is the file that changes.
        connect(header, &QHeaderView::sectionMoved, this, [this, header](int section, int from, int to) {
            if (section == to)
                return;
            header->moveSection(to, from);
            emit headingDragged(header->orientation(), from, to);
        });
    }
    connect(horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &TableGrid::askColumnName);
    connect(delegate, &CellDelegate::opened, this, &TableGrid::opened);
    connect(&model, &TableModel::columnsChanged, this, &TableGrid::fitColumns);
    connect(this, &QTableView::pressed, this, [this] {
        columnBeforeTabs_.reset();
        tabLeaves_ = false;
    });
    fitColumns();
    choose({});
}

TableRows TableGrid::chosenRows() const {
    std::set<std::size_t> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && row < std::ssize(model_.content().rows()); ++row)
            rows.insert(row);
    }
    return {rows.begin(), rows.end()};
}

std::vector<std::size_t> TableGrid::chosenColumns() const {
    std::set<std::size_t> columns;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int column = range.left(); column <= range.right(); ++column)
            columns.insert(column);
    }
    return {columns.begin(), columns.end()};
}

std::vector<TableCell> TableGrid::chosenCells() const {
    std::vector<TableCell> cells;
    for (const QModelIndex& index : selectionModel()->selection().indexes()) {
        if (index.row() < std::ssize(model_.content().rows()))
            cells.push_back(TableModel::cellOf(index));
    }
    return cells;
}

void TableGrid::choose(TableCell cell) {
    selectionModel()->setCurrentIndex(model_.indexOf(cell), QItemSelectionModel::ClearAndSelect);
}

void TableGrid::chooseRows(std::size_t first, std::size_t count) {
    choose({first, currentCell().column});
    const std::size_t lastColumn = model_.content().columns().size() - 1;
    selectionModel()->select({model_.indexOf({first, 0}), model_.indexOf({first + count - 1, lastColumn})},
                             QItemSelectionModel::ClearAndSelect);
}

void TableGrid::fitColumns() {
    for (int column = 0; column < model_.columnCount(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::clamp(wanted + 12, 110, 300));
    }
}

void TableGrid::askColumnName(std::size_t column) {
    const int section = static_cast<int>(column);
    choose({currentCell().row, column});
    auto* field = new HeadingField(toQt(model_.content().columns()[column].name), this,
                                   [this, column](const QString& name) { emit columnNamed(column, name); });
    field->setAccessibleName(tr("Column name"));
    field->setGeometry(horizontalHeader()->x() + columnViewportPosition(section), horizontalHeader()->y(),
                       columnWidth(section), horizontalHeader()->height());
    field->selectAll();
    field->show();
    field->setFocus();
}

void TableGrid::step(CursorAction action) {
    if (const QModelIndex next = moveCursor(action, {}); next.isValid())
        choose(TableModel::cellOf(next));
}

void TableGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Shift)
        tabLeaves_ = event->key() == Qt::Key_Escape;
    if (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown)
        columnBeforeTabs_.reset();
    const bool jumps = event->modifiers() == Qt::ControlModifier;
    const std::size_t lastRow = std::max<std::size_t>(model_.content().rows().size(), 1) - 1;
    if (isReturn(*event)) {
        if (state() != EditingState)
            edit(currentIndex(), EditKeyPressed, event);
    } else if (jumps && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        choose({event->key() == Qt::Key_Up ? 0 : lastRow, currentCell().column});
    } else if (jumps && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        step(event->key() == Qt::Key_Left ? MoveHome : MoveEnd);
    } else if (state() == EditingState && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        QWidget* editor = indexWidget(currentIndex());
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
        step(event->key() == Qt::Key_Up ? MoveUp : MoveDown);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::EditNextItem) {
        columnBeforeTabs_ = columnBeforeTabs_.value_or(currentIndex().column());
        step(MoveNext);
    } else if (hint == QAbstractItemDelegate::EditPreviousItem) {
        step(MovePrevious);
    } else if (hint == QAbstractItemDelegate::SubmitModelCache) {
        step(MoveDown);
        if (const std::optional<int> column = std::exchange(columnBeforeTabs_, {});
            column && *column < model_.columnCount())
            choose({currentCell().row, static_cast<std::size_t>(*column)});
    }
}

void TableGrid::focusInEvent(QFocusEvent* event) {
    tabLeaves_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QTableView::focusInEvent(event);
}

bool TableGrid::focusNextPrevChild(bool next) {
    if (!hasFocus() || tabLeaves_ || !currentIndex().isValid())
        return QTableView::focusNextPrevChild(next);
    step(next ? MoveNext : MovePrevious);
    return true;
}

} // namespace footlight
