#include "editor/project/tables/table_commands.h"

#include "editor/document/document.h"
#include "editor/project/tables/table_exchange.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/structure_dialog.h"
#include "editor/ui/values/type_menu.h"
#include "editor/ui/values/typing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>
#include <set>

namespace footlight {
namespace {

/// Marks cells that were copied here, whose numbers have a decimal point in any language.
constexpr const char* ownCellsMimeType = "application/x-footlight-cells";

std::vector<Place> usesOfRows(const Document& document, const TableContent& table, const TableRows& rows) {
    std::set<std::uint32_t> names;
    for (const std::size_t row : rows) {
        if (const Json& name = table.rows()[row][nameField]; !name.textOr().empty())
            names.insert(name.span.begin + 1);
    }
    if (names.empty())
        return {};
    const std::vector<Reference>& references = document.compilation().references;
    std::set<int> identities;
    for (const Reference& name : references) {
        if (name.kind == NameKind::Row && names.contains(name.span.begin) && name.file == table.file())
            identities.insert(name.identity);
    }
    std::vector<Place> uses;
    for (const Reference& use : references) {
        if (!use.defines && identities.contains(use.identity))
            uses.push_back(document.project().source(use.file)->place(use.span));
    }
    return uses;
}

} // namespace

TableCommands::TableCommands(Studio& studio, TableModel& model, TableGrid& grid, QToolBar& bar)
    : QObject(&grid), studio_(studio), model_(model), grid_(grid) {
    addCellCommands();
    addRowCommands(bar);
    bar.addSeparator();
    addColumnCommands(bar);
    auto* line = new QAction(this);
    line->setSeparator(true);
    offerMenu(&grid, cellActions_ + QList{line} + rowActions_);
    offerMenu(grid.verticalHeader(), rowActions_);
    offerMenu(grid.horizontalHeader(), columnActions_);
    connect(&grid, &TableGrid::opened, this, &TableCommands::openCell);
    connect(&grid, &TableGrid::headingDragged, this, [this](Qt::Orientation way, std::size_t from, std::size_t to) {
        if (way == Qt::Horizontal) {
            moveColumnTo(from, to);
        } else if (from < table().rows().size() && !table().columns().empty()) {
            grid_.chooseRows(from, 1);
            moveChosenRows(static_cast<int>(std::min(to, table().rows().size() - 1)) - static_cast<int>(from));
        }
    });
    connect(grid.selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableCommands::offerCommands);
    connect(&model, &TableModel::dataChanged, this, &TableCommands::offerCommands);
    connect(&model, &TableModel::columnsChanged, this, &TableCommands::offerCommands);
    offerCommands();
}

QAction* TableCommands::add(const ActionSpec& spec, Needs needs, std::function<void()> run) {
    QAction* action = studio_.actions().addTo(&grid_, spec, [this, run = std::move(run)] {
        finishTyping(*grid_.window());
        run();
    });
    commands_.emplace_back(action, needs);
    return action;
}

void TableCommands::offerMenu(QWidget* widget, const QList<QAction*>& actions) {
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(widget, &QWidget::customContextMenuRequested, this, [this, widget, actions](QPoint point) {
        const int column = widget == grid_.horizontalHeader() ? grid_.columnAt(point.x()) : -1;
        const int row = widget == grid_.verticalHeader() ? grid_.rowAt(point.y()) : -1;
        if (column >= 0)
            grid_.choose({grid_.currentCell().row, static_cast<std::size_t>(column)});
        if (row >= 0 && !grid_.selectionModel()->rowIntersectsSelection(row))
            grid_.selectRow(row);
        QMenu* menu = makePassingMenu(&grid_);
        menu->addActions(actions);
        menu->popup(static_cast<QAbstractScrollArea*>(widget)->viewport()->mapToGlobal(point));
    });
}

void TableCommands::offerCommands() {
    const QItemSelection selection = grid_.selectionModel()->selection();
    const bool hasRows = std::ranges::any_of(selection, [&](const QItemSelectionRange& range) {
        return range.isValid() && range.top() < std::ssize(table().rows());
    });
    for (const auto& [action, needs] : commands_)
        action->setEnabled(table().json() && (needs == Needs::Nothing || !table().columns().empty()) &&
                           (needs != Needs::Rows || hasRows));
}

bool TableCommands::change(const QString& label, const std::function<void(Edit&)>& operations) {
    Edit edit(studio_.document(), label);
    operations(edit);
    return edit.commit().has_value();
}

void TableCommands::addCellCommands() {
    ActionSpec clearing = specOf(Common::Delete);
    clearing.text = tr("Clear Cells");
    cellActions_ = {add(specOf(Common::Cut), Needs::Rows,
                        [this] {
                            copy();
                            clear();
                        }),
                    add(specOf(Common::Copy), Needs::Rows, [this] { copy(); }),
                    add(specOf(Common::Paste), Needs::Nothing, [this] { paste(); }),
                    add(clearing, Needs::Rows, [this] { clear(); })};
    add(specOf(Common::SelectAll), Needs::Column, [this] { grid_.selectAll(); });
}

void TableCommands::copy() {
    std::string text = writeTabbed(cellsOf(table(), grid_.chosenRows(), grid_.chosenColumns()));
    // One cell may be pasted into a line of text.
    if (text.size() > 1 && text.find('\n') == text.size() - 1)
        text.pop_back();
    auto* data = new QMimeData;
    data->setText(toQt(text));
    data->setData(ownCellsMimeType, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

void TableCommands::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    Result<CsvRows> cells = readTabbed(data ? data->text().toStdString() : std::string());
    if (!cells)
        studio_.showError(cells.error());
    if (!cells || cells->empty())
        return;
    const TableRows rows = grid_.chosenRows();
    const std::vector<std::size_t> columns = grid_.chosenColumns();
    const TableCell corner = rows.empty() ? grid_.currentCell() : TableCell{rows.front(), columns.front()};
    const bool fills = cells->size() == 1 && cells->front().size() == 1 && !rows.empty();
    CellReader reader(studio_.document().project(),
                      data->hasFormat(ownCellsMimeType)
                          ? NumberMarks{"."}
                          : CellReader::marksIn(*cells, QLocale::system().decimalPoint() == ","));
    const bool wasEmpty = table().rows().empty();
    const bool isDone = change(tr("Paste cells"), [&](Edit& edit) {
        if (!fills) {
            pasteCells(edit, table(), corner, std::move(*cells), reader);
            return;
        }
        const QString text = toQt(fromTextCell(cells->front().front()));
        for (const TableCell cell : grid_.chosenCells())
            setCell(edit, table(), cell, reader.read(text, table().columns()[cell.column], cell.row));
    });
    if (wasEmpty)
        grid_.fitColumns();
    if (isDone)
        emit noted(reader.notes());
}

void TableCommands::clear() {
    change(tr("Clear cells"), [this](Edit& edit) {
        for (const TableCell cell : grid_.chosenCells())
            setCell(edit, table(), cell, {});
    });
}

void TableCommands::openCell() {
    const TableCell cell = grid_.currentCell();
    const std::string name = table().columns()[cell.column].name;
    if (!table().literal(cell)) {
        studio_.showError(tr("This cell does not fit its column. Clear it, or change the column's type."));
        return;
    }
    StructureSource source = sourceOfColumn();
    source.read = [this, cell, name]() -> std::optional<TypedLiteral> {
        const std::optional<Json> literal = table().findColumn(name) == cell.column && cell.row <= table().rows().size()
                                                ? table().literal(cell)
                                                : std::nullopt;
        if (!literal)
            return {};
        return TypedLiteral{table().columns()[cell.column].type, *literal};
    };
    source.write = [this, cell, name](const Json& literal) {
        change(tr("Set %1").arg(toQt(name)), [&](Edit& edit) {
            setCell(edit, table(), cell, toPlain(literal, table().columns()[cell.column].type));
        });
    };
    (new StructureDialog(studio_, std::move(source), &grid_))->open();
}

void TableCommands::addRowCommands(QToolBar& bar) {
    QAction* append = add({"table.add_row", tr("Add Row"), "add", "Ctrl+Return"}, Needs::Column,
                          [this] { insertRowAt(table().rows().size()); });
    QAction* insert = add({"table.insert_row", tr("Insert Row Above"), {}, "Ins; Ctrl++"}, Needs::Column,
                          [this] { insertRowAt(grid_.currentCell().row); });
    ActionSpec duplicating = specOf(Common::Duplicate);
    duplicating.text = tr("Duplicate Rows");
    const QList<QAction*> ofChosen{
        add(duplicating, Needs::Rows,
            [this] {
                const TableRows rows = grid_.chosenRows();
                if (change(tr("Duplicate rows"), [&](Edit& edit) { duplicateRows(edit, table(), rows); }))
                    grid_.chooseRows(rows.back() + 1, rows.size());
            }),
        add({"table.rows_up", tr("Move Rows Up"), "chevron_up", "Alt+Up"}, Needs::Rows, [this] { moveChosenRows(-1); }),
        add({"table.rows_down", tr("Move Rows Down"), "chevron_down", "Alt+Down"}, Needs::Rows,
            [this] { moveChosenRows(1); }),
        add({"table.delete_rows", tr("Delete Rows"), "delete", "Ctrl+-; Ctrl+Del"}, Needs::Rows,
            [this] { deleteRows(); })};
    QAction* uses = add({"table.row_uses", tr("Find Uses of Rows"), "search"}, Needs::Rows, [this] {
        const TableRows rows = grid_.chosenRows();
        studio_.navigation().showUses(toQt(table().rows()[rows.front()][nameField].textOr()),
                                      usesOfRows(studio_.document(), table(), rows));
    });
    rowActions_ = QList{insert} + ofChosen + QList{uses};
    bar.addAction(append);
    static_cast<QToolButton*>(bar.widgetForAction(append))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.addActions(ofChosen);
}

void TableCommands::insertRowAt(std::size_t row) {
    if (change(tr("Add row"), [&](Edit& edit) { insertRow(edit, table(), row); }))
        grid_.choose({row, 0});
    grid_.setFocus();
}

void TableCommands::moveChosenRows(int by) {
    const TableRows rows = grid_.chosenRows();
    const std::ptrdiff_t last = std::ssize(table().rows()) - std::ssize(rows);
    const auto first =
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(rows.front()) + by, 0, last));
    if (change(tr("Move rows"), [&](Edit& edit) { moveRows(edit, table(), rows, first); }))
        grid_.chooseRows(first, rows.size());
}

void TableCommands::deleteRows() {
    const TableRows rows = grid_.chosenRows();
    const std::size_t column = grid_.currentCell().column;
    const QString name = rows.size() == 1 ? toQt(table().rows()[rows[0]][nameField].textOr()) : tr("One of these rows");
    if (confirmRemoval(studio_, &grid_, name, usesOfRows(studio_.document(), table(), rows)) &&
        change(tr("Delete rows"), [&](Edit& edit) { removeRows(edit, table(), rows); }))
        grid_.choose({rows.front(), column});
}

} // namespace footlight
