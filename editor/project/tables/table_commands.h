#pragma once

#include "editor/project/tables/table_grid.h"
#include "editor/ui/studio/actions.h"

class QMenu;
class QToolBar;

namespace footlight {

/// What can be done to the rows, columns and cells that are chosen in a grid: from keys, menus and the tool bar.
class TableCommands : public QObject {
    Q_OBJECT

public:
    TableCommands(Studio& studio, TableModel& model, TableGrid& grid, QToolBar& bar);

signals:
    /// Sentences about what did not fit.
    void noted(const QStringList& notes);

private:
    /// What a command cannot do without.
    enum class Needs { Nothing, Column, Rows };

    const TableContent& table() const { return model_.content(); }
    QAction* add(const ActionSpec& spec, Needs needs, std::function<void()> run);
    void addCellCommands();
    void addRowCommands(QToolBar& bar);
    void addColumnCommands(QToolBar& bar);
    void offerMenu(QWidget* widget, const QList<QAction*>& actions);
    void offerCommands();
    /// Makes one undo step.
    bool change(const QString& label, const std::function<void(Edit&)>& operations);

    void copy();
    void paste();
    void clear();
    void openCell();

    void insertRowAt(std::size_t row);
    void moveChosenRows(int by);
    void deleteRows();

    void chooseType(QPoint where, const std::function<void(const Json&)>& chosen);
    void retype(const Json& blank);
    void openDefault();
    void moveColumnTo(std::size_t from, std::size_t to);
    void deleteColumn();
    std::vector<Place> usesOfColumn() const;
    /// With all that is needed to change the fields of the current column.
    StructureSource sourceOfColumn() const;

    Studio& studio_;
    TableModel& model_;
    TableGrid& grid_;
    std::vector<std::pair<QAction*, Needs>> commands_;
    QList<QAction*> cellActions_;
    QList<QAction*> rowActions_;
    QList<QAction*> columnActions_;
};

} // namespace footlight
