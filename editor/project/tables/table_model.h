#pragma once

#include "editor/project/tables/table_content.h"

#include <QAbstractTableModel>
#include <map>

namespace footlight {

class Studio;

/// A table's cells, and then one empty row, in which typing adds a row.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(Studio& studio, const std::string& file, QObject* parent);

    const TableContent& content() const { return content_; }
    /// Reads the file again. The selection, and what is being typed, last.
    void refresh();
    /// Takes in the game's problems, if they can be had without delay.
    void refreshFaults();
    /// Empty if it has none.
    QString faultOf(TableCell cell) const;
    /// Whether that is only a warning.
    bool warnsOf(TableCell cell) const;
    /// The file's first error, whether or not it lies in a cell.
    const std::optional<Diagnostic>& firstError() const { return firstError_; }

    static TableCell cellOf(const QModelIndex& index);
    QModelIndex indexOf(TableCell cell) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Their number, names or types.
    void columnsChanged();

private:
    void resizeTo(int rows, int columns);
    void announceCells();
    bool isShown(TableCell cell) const;
    /// False if no cue can be using the old name, so that the cell is simply set.
    bool renameRow(TableCell cell, const std::string& name);

    Studio& studio_;
    TableContent content_;
    int rowCount_ = 0;
    int columnCount_ = 0;
    std::map<TableCell, Diagnostic> faults_;
    std::optional<Diagnostic> firstError_;
};

} // namespace footlight
