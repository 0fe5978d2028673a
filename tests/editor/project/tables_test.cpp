#include "editor/ui/values/structure_dialog.h"
#include "tests/editor/project/table_desk.h"

#include <QMimeData>

using namespace footlight;
using namespace footlight::test;

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void rowsAreTypedAsInASpreadsheet() {
        TableDesk desk;
        desk.clickCell(2, 0);
        type(desk.grid, "key");
        press(desk.grid, "Tab");
        type(desk.grid, "2,5\nrope");
        press(desk.grid, "Up, Right, Right, Space");
        press(desk.grid, "Right");
        type(desk.grid, "sh\n");
        QCOMPARE(desk.row(2), R"({"name": "key", "price": 2.5, "rare": true, "sold_in": "shop"})");
        QCOMPARE(desk.row(3), R"({"name": "rope"})");
        desk.clickCell(0, 1);
        type(desk.grid, "99");
        press(desk.grid, "Esc, Down, Shift+Right, Del");
        QCOMPARE(desk.row(0), R"({"name": "potion", "price": 5})");
        QCOMPARE(desk.row(1), R"({"name": "axe", "sold_in": "forge"})");
        QVERIFY(desk.document.isPlayable());
        for (int steps = desk.document.undoStack().count(); steps > 0; --steps)
            press(desk.grid, "Ctrl+Z");
        QCOMPARE(desk.grid->model()->rowCount(), 3);
        QCOMPARE(desk.document.text(itemsFile), shopGame().at(itemsFile));
    }

    void tabWalksTheCellsUntilEscape() {
        const TableDesk desk;
        desk.clickCell(0, 3);
        press(desk.grid, "Tab, Tab");
        QCOMPARE(desk.grid->currentIndex(), desk.at(1, 1));
        press(desk.grid, "Esc, Tab");
        QVERIFY(!desk.grid->hasFocus());
    }

    void renamingARowOrAColumnFollowsItsUses() {
        TableDesk desk;
        desk.clickCell(0, 0);
        type(desk.grid, "elixir\n");
        type(desk.grid, "elixir\n");
        QCOMPARE(desk.names(), "elixir axe");
        desk.chooseForColumn(1, "Rename Column");
        type(desk.grid, "cost\n");
        QCOMPARE(desk.code(), R"("game.gold = tables.items['elixir'].cost")");
        QCOMPARE(desk.row(0), R"({"name": "elixir", "cost": 5})");
        QCOMPARE(desk.document.undoStack().count(), 2);
    }

    void rowsAreAddedCopiedMovedSortedAndDeleted() {
        TableDesk desk;
        desk.clickCell(1, 0);
        press(desk.grid, "Ctrl+D, Alt+Up, Alt+Up, Alt+Up");
        press(desk.grid, "Ins");
        type(desk.grid, "Axe_10\n");
        QCOMPARE(desk.names(), "Axe_10 axe_2 potion axe");
        clickButton(&desk.bench, "Add Row");
        desk.chooseForColumn(0, "Sort Ascending");
        QCOMPARE(desk.names(), "axe axe_2 Axe_10 potion ");
        desk.chooseForColumn(1, "Sort Descending");
        QCOMPARE(desk.names(), "axe axe_2 potion Axe_10 ");
        desk.clickCell(0, 0);
        press(desk.grid, "Shift+Down, Ctrl+Del");
        withDialog([&] { press(desk.grid, "Ctrl+Del"); }, [](QWidget* dialog) { clickButton(dialog, "Cancel"); });
        QCOMPARE(desk.names(), "potion Axe_10 ");
    }

    void columnsAreAddedMovedRetypedAndDeleted() {
        TableDesk desk;
        clickButton(&desk.bench, "Add Column");
        chooseFromOpenMenu("Text");
        type(desk.grid, "weight\n");
        desk.paste("3\nheavy\n");
        press(desk.grid, "Alt+Left, Alt+Left");
        desk.chooseForColumn(4, "Delete Column");
        desk.chooseForColumn(2, "Change Type…");
        chooseFromOpenMenu("Number");
        QCOMPARE(desk.columns(), R"({"name": "", "price": 1, "weight": 0, "rare": false})");
        QCOMPARE(desk.rows(), R"([{"name": "potion", "price": 5, "weight": 3}, )"
                              R"({"name": "axe", "price": 30, "rare": true, "weight": "heavy"}])");
        VERIFY_CONTAINS(desk.notice(), "In row 1 of weight, “heavy” is not a number.");
        desk.chooseForColumn(2, "Set Default…");
        type(desk.grid, "7\n");
        clickButton(find<StructureDialog>(&desk.bench), "Done");
        QCOMPARE(desk.valueAt(itemsFile, {"columns", "weight"}), "7");
    }

    void faultsAreShownInTheirCells() {
        TableDesk desk(shopGame(R"({"columns": {"name": "", "price": 1, "at": {"scene": null}},
            "rows": [{"name": "potion", "price": "five"}, {"name": "potion", "at": "moon"}]})"));
        const auto faultAt = [&](int row, int column) {
            return desk.at(row, column).data(Qt::AccessibleDescriptionRole).toString();
        };
        VERIFY_CONTAINS(faultAt(0, 1), "expected a number");
        VERIFY_CONTAINS(faultAt(1, 0), "two rows called");
        VERIFY_CONTAINS(faultAt(1, 2), "moon");
        QVERIFY(desk.at(1, 2).data(Qt::BackgroundRole).isValid() && !desk.at(1, 1).data(Qt::BackgroundRole).isValid());
        clickButton(&desk.bench, "Show");
        desk.grid->setFocus();
        type(desk.grid, "5\n");
        desk.clickCell(1, 0);
        type(desk.grid, "axe\n");
        QCOMPARE(faultAt(0, 1) + faultAt(1, 0), "");
        VERIFY_CONTAINS(desk.code(), "potion");
    }

    void pastingGrowsTheTable() {
        TableDesk desk;
        desk.clickCell(1, 0);
        desk.paste("\"a \"\"big\"\"\taxe\"\t1.234,5\tTRUE\tshop\t7\r\n\"Hi\" there\tfree\t\t\t8\r\n");
        QCOMPARE(desk.names(), "potion a \"big\"\taxe \"Hi\" there");
        VERIFY_CONTAINS(desk.row(1), R"("price": 1234.5, "rare": true, "sold_in": "shop", "column": 7})");
        VERIFY_CONTAINS(desk.row(2), R"("price": "free", "column": 8})");
        VERIFY_CONTAINS(desk.notice(), "“free” is not a number");
        QCOMPARE(desk.document.undoStack().count(), 1);
        desk.clickCell(0, 0);
        desk.clickCell(1, 2, Qt::ShiftModifier);
        press(desk.grid, "Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "potion\t5\tFALSE\n\"a \"\"big\"\"\taxe\"\t1234.5\tTRUE\n");
        desk.clickCell(0, 1);
        desk.clickCell(2, 1, Qt::ShiftModifier);
        desk.paste("4");
        QCOMPARE(desk.rows().count(R"("price": 4)"), 3);
    }

    void anEmptyTableTakesPastedHeadings() {
        TableDesk desk(shopGame(R"({"columns": {"name": ""}, "rows": []})"));
        desk.paste("Name\tprice\tSold in\npotion\t5\tforge\n");
        QCOMPARE(desk.columns(), R"({"name": "", "price": 0, "Sold_in": {"scene": null}})");
        QVERIFY(desk.document.isPlayable());
    }

    void aDroppedFileBecomesATable() {
        TableDesk desk;
        const GameOnDisk disk{Texts()};
        valueOf(writeFile(disk.beside("My foes.CSV"), asBytes("name;hp\r\nK\xE4"
                                                              "fer \x80;2,5\r\n")));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(toQt(disk.beside("My foes.CSV")))});
        drop(&desk.bench, {300, 300}, &data);
        QTRY_COMPARE(desk.bench.currentWorkspace()->item().name, "My_foes");
        QCOMPARE(desk.valueAt("tables/My_foes.json"),
                 R"({"columns": {"name": "", "hp": 0}, "rows": [{"name": "Käfer €", "hp": 2.5}]})");
        VERIFY_CONTAINS(desk.notice(), "Windows-1252");
    }

    void aCellsFieldsChangeInTheWholeColumn() {
        TableDesk desk(shopGame(R"({"columns": {"name": "", "price": 1, "needs": {"list": {"what": "", "count": 0}}},
            "rows": [{"name": "potion", "needs": [{"what": "herb"}]}, {"name": "axe"}]})"));
        desk.clickCell(1, 2);
        press(desk.grid, "Return");
        press(desk.grid, "Ins");
        type(desk.grid, "iron\n3\n");
        auto* tree = find<StructureTree>(&desk.bench);
        tree->select({0, "what"}, StructureTree::NameColumn);
        type(desk.grid, "item\n");
        tree->select({0, "count"}, StructureTree::NameColumn);
        QCOMPARE(desk.row(1), R"({"name": "axe", "needs": [{"item": "iron", "count": 3}]})");
        press(desk.grid, "Del");
        QCOMPARE(desk.rows(),
                 R"([{"name": "potion", "needs": [{"item": "herb"}]}, {"name": "axe", "needs": [{"item": "iron"}]}])");
        QVERIFY(desk.document.isPlayable());
    }

    void itsTextsAreOnTheTranslationsPage() {
        Texts texts = shopGame(R"({"columns": {"name": "", "price": 1, "about": ""}, "rows": [{"name": "potion"}]})");
        texts["strings/de.json"] = "{}";
        texts["scenes/forge.json"] = R"({"players": [{"text": "{tables.items['potion'].about}"}]})";
        TableDesk desk(texts);
        desk.clickCell(0, 2);
        type(desk.grid, "Heals you\n");
        desk.studio.navigation().open({}, ViewId::Translations);
        auto* page = find<QTableView>(desk.bench.currentWorkspace());
        click(page->viewport(), pointOfRow(page, "Heals you"));
        press(page, "Right");
        type(page, "Heilt dich\n");
        QCOMPARE(desk.valueAt("strings/de.json"), R"({"Heals you": "Heilt dich"})");
    }
};

FOOTLIGHT_TEST(TablesTest)
#include "tables_test.moc"
