#pragma once

#include "editor/project/tables/table_grid.h"
#include "tests/editor/project/desk.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLabel>

namespace footlight::test {

inline constexpr const char* itemsFile = "tables/items.json";

inline Texts shopGame(const char* table = R"({
  "columns": {"name": "", "price": 1, "rare": false, "sold_in": {"scene": null}},
  "rows": [
    {"name": "potion", "price": 5},
    {"name": "axe", "price": 30, "rare": true, "sold_in": "forge"}
  ]
})") {
    return {{"game.json", R"({"format": 1, "start": "shop", "vars": {"gold": 0}})"},
            {"scenes/forge.json", "{}"},
            {"scenes/shop.json", R"({"machine": {"enter": ["game.gold = tables.items['potion'].price"]}})"},
            {itemsFile, table}};
}

/// With the table of items open.
struct TableDesk : Desk {
    TableGrid* grid;

    explicit TableDesk(const Texts& texts = shopGame()) : Desk(texts) {
        studio.navigation().open({FileKind::Table, "items"});
        grid = find<TableGrid>(&bench);
    }

    QModelIndex at(int row, int column) const { return grid->model()->index(row, column); }
    void clickCell(int row, int column, Qt::KeyboardModifiers modifiers = {}) const {
        click(grid->viewport(), grid->visualRect(at(row, column)).center(), modifiers);
    }
    void chooseForColumn(int column, const QString& command) const {
        chooseFromContextMenu(grid->horizontalHeader()->viewport(), {grid->columnViewportPosition(column) + 30, 8},
                              command);
    }
    void paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        press(grid, "Ctrl+V");
    }
    QString rows() const { return valueAt(itemsFile, {"rows"}); }
    QString row(int index) const { return valueAt(itemsFile, {"rows", index}); }
    QString columns() const { return valueAt(itemsFile, {"columns"}); }
    QString names() const {
        QStringList names;
        for (const Json& row : document.json(itemsFile)["rows"].items)
            names.append(toQt(row["name"].text));
        return names.join(' ');
    }
    QString code() const { return valueAt("scenes/shop.json", {"machine", "enter", 0}); }
    QString notice() const { return find<QLabel>(bench.currentWorkspace(), "notice")->text(); }
};

} // namespace footlight::test
