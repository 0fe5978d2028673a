#include "editor/document/document.h"
#include "editor/project/tables/table_commands.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/structure_dialog.h"
#include "editor/ui/values/type_menu.h"

#include <QHeaderView>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace footlight {

void TableCommands::addColumnCommands(QToolBar& bar) {
    const auto current = [this] { return grid_.currentCell().column; };
    const auto belowHeading = [this, current] {
        const QHeaderView* header = grid_.horizontalHeader();
        return header->mapToGlobal(QPoint(grid_.columnViewportPosition(static_cast<int>(current())), header->height()));
    };
    const auto sortBy = [this, current](Qt::SortOrder order) {
        change(tr("Sort rows"), [&](Edit& edit) { sortRows(edit, table(), current(), order); });
    };
    QAction* append =
        add({"table.add_column", tr("Add Column"), "add", "Ctrl+Shift+Return"}, Needs::Nothing, [this, &bar] {
            const QRect button = bar.actionGeometry(columnActions_.back());
            chooseType(bar.mapToGlobal(button.bottomLeft()), [this](const Json& blank) {
                if (change(tr("Add column"), [&](Edit& edit) { addColumn(edit, table(), blank); }))
                    grid_.askColumnName(table().columns().size() - 1);
            });
        });
    const QList<QAction*> sorts{add({"table.sort_up", tr("Sort Ascending"), "sort_up"}, Needs::Column,
                                    [sortBy] { sortBy(Qt::AscendingOrder); }),
                                add({"table.sort_down", tr("Sort Descending"), "sort_down"}, Needs::Column,
                                    [sortBy] { sortBy(Qt::DescendingOrder); })};
    const QList<QAction*> more{
        add({"table.rename_column", tr("Rename Column"), "rename", "Shift+F2"}, Needs::Column,
            [this, current] { grid_.askColumnName(current()); }),
        add({"table.column_type", tr("Change Type…"), "swap"}, Needs::Column,
            [this, belowHeading] { chooseType(belowHeading(), [this](const Json& blank) { retype(blank); }); }),
        add({"table.column_default", tr("Set Default…"), "pencil"}, Needs::Column, [this] { openDefault(); }),
        add({"table.column_left", tr("Move Column Left"), "chevron_left", "Alt+Left"}, Needs::Column,
            [this, current] { moveColumnTo(current(), std::max<std::size_t>(current(), 1) - 1); }),
        add({"table.column_right", tr("Move Column Right"), "chevron_right", "Alt+Right"}, Needs::Column,
            [this, current] { moveColumnTo(current(), std::min(current() + 1, table().columns().size() - 1)); }),
        add({"table.column_uses", tr("Find Uses of Column"), "search"}, Needs::Column,
            [this, current] {
                studio_.navigation().showUses(toQt(table().columns()[current()].name), usesOfColumn());
            }),
        add({"table.delete_column", tr("Delete Column"), "delete"}, Needs::Column, [this] { deleteColumn(); })};
    QAction* menu =
        add({"table.column_menu", tr("More for This Column"), "more"}, Needs::Column, [this, more, belowHeading] {
            QMenu* popup = makePassingMenu(&grid_);
            popup->addActions(more);
            popup->popup(belowHeading());
        });
    columnActions_ = sorts + more + QList{append};
    bar.addAction(append);
    static_cast<QToolButton*>(bar.widgetForAction(append))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.addActions(sorts + QList{menu});
    connect(&grid_, &TableGrid::columnNamed, this, [this](std::size_t column, const QString& name) {
        if (column < table().columns().size())
            renameAt(studio_, std::string(table().file()), table().pathOfColumn(column), name);
    });
}

void TableCommands::chooseType(QPoint where, const std::function<void(const Json&)>& chosen) {
    QMenu* menu = makePassingMenu(&grid_);
    addTypeChoices(*menu, WithPlayers::No, chosen);
    menu->popup(where);
}

void TableCommands::retype(const Json& blank) {
    CellReader reader(studio_.document().project(), {"."});
    if (change(tr("Change column's type"),
               [&](Edit& edit) { retypeColumn(edit, table(), grid_.currentCell().column, blank, reader); }))
        emit noted(reader.notes());
}

StructureSource TableCommands::sourceOfColumn() const {
    const std::size_t column = grid_.currentCell().column;
    StructureSource source = declaredAt(studio_, table().file(), table().pathOfColumn(column));
    source.reshape = [this, name = table().columns()[column].name](Edit& edit, const Reshaping& reshaping) {
        if (const std::optional<std::size_t> found = table().findColumn(name))
            reshapeColumn(edit, table(), *found, reshaping);
    };
    return source;
}

void TableCommands::openDefault() {
    auto* dialog = new StructureDialog(studio_, sourceOfColumn(), &grid_);
    dialog->setWindowTitle(tr("Default of %1").arg(dialog->windowTitle()));
    dialog->open();
}

void TableCommands::moveColumnTo(std::size_t from, std::size_t to) {
    if (change(tr("Move column"), [&](Edit& edit) { moveColumn(edit, table(), from, to); }))
        grid_.choose({grid_.currentCell().row, to});
}

/// The table's own cells do not count, nor do those of another with the same columns.
std::vector<Place> TableCommands::usesOfColumn() const {
    std::vector<Place> uses =
        usesOf(studio_.document(), table().file(), table().pathOfColumn(grid_.currentCell().column));
    std::erase_if(
        uses, [](const Place& use) { return ItemRef::ofPath(use.file).value_or(ItemRef()).kind == FileKind::Table; });
    return uses;
}

void TableCommands::deleteColumn() {
    const std::size_t column = grid_.currentCell().column;
    const QString name = toQt(table().columns()[column].name);
    if (table().columns().size() == 1)
        studio_.showError(tr("A table needs at least one column."));
    else if (confirmRemoval(studio_, &grid_, name, usesOfColumn()))
        change(tr("Delete %1").arg(name), [&](Edit& edit) { removeColumn(edit, table(), column); });
}

} // namespace footlight
