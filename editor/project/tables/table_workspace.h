#pragma once

#include "editor/ui/window/workspace.h"

class QLabel;
class QPushButton;

namespace footlight {

class TableGrid;
class TableModel;
class Workbench;

/// A table as a spreadsheet.
class TableWorkspace : public Workspace {
    Q_OBJECT

public:
    TableWorkspace(Studio& studio, const ItemRef& table);

    void reveal(const Place& place) override;
    void flush() override;
    /// They stay below the cells until the table next changes.
    void showNotes(const QStringList& notes);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void checkIfShown();
    void showNotice();
    void importFile();
    void exportFile();

    TableModel* model_;
    TableGrid* grid_;
    QLabel* notice_;
    QPushButton* showFault_;
    QStringList notes_;
};

/// Also makes a table of each CSV file that is given to `Studio::importFiles`.
void installTables(Workbench& workbench);

} // namespace footlight
