#pragma once

#include "editor/project/tables/table_edits.h"
#include "editor/project/tables/table_model.h"

#include <QTableView>

namespace footlight {

/// A table's cells, with the keys of a spreadsheet.
class TableGrid : public QTableView {
    Q_OBJECT

public:
    TableGrid(Studio& studio, TableModel& model);

    TableCell currentCell() const { return TableModel::cellOf(currentIndex()); }
    /// In rising order, and without the empty row at the end.
    TableRows chosenRows() const;
    std::vector<std::size_t> chosenColumns() const;
    std::vector<TableCell> chosenCells() const;
    void choose(TableCell cell);
    void chooseRows(std::size_t first, std::size_t count);

    void fitColumns();
    /// Lets the user type over a column's name.
    void askColumnName(std::size_t column);

signals:
    void columnNamed(std::size_t column, const QString& name);
    /// A heading has been dragged to another place.
    void headingDragged(Qt::Orientation orientation, std::size_t from, std::size_t to);
    /// The user wants to edit the list or the record in the current cell.
    void opened();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void step(CursorAction action);

    TableModel& model_;
    bool tabLeaves_ = false;              ///< After Escape, and while the user is only tabbing through the window.
    std::optional<int> columnBeforeTabs_; ///< Return comes back to it, so that a row can be typed after a row.
};

} // namespace footlight
