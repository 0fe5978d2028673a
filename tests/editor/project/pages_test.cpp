#include "editor/document/edit.h"
#include "editor/ui/values/value_editor.h"
#include "tests/editor/project/desk.h"

#include <QLineEdit>
#include <QTableView>
#include <QTreeView>

using namespace footlight;
using namespace footlight::test;

namespace {

Texts greeting() {
    return {{"game.json", R"({"format": 1, "start": "hall", "inputs": {"jump": ["space"]}, "vars": {"n": 0}})"},
            {"scenes/yard.json", "{}"},
            {"scenes/hall.json", R"-({"players": [{"name": "sign", "text": "Score: {game.n}"}],
                                      "machine": {"steps": ["say('Hello')"], "cues": [{"on": "press jump"}]}})-"}};
}

QWidget* openPage(Desk& desk, const QString& title) {
    auto* tree = find<QTreeView>(&desk.bench);
    click(tree->viewport(), pointOfRow(tree, title));
    return desk.bench.currentWorkspace();
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

private slots:
    void settingsAreSetAndFallBackToTheirDefaults() {
        Desk desk(greeting());
        QWidget* page = openPage(desk, "Settings");
        fillIn(find(find(page, "size"), "w"), "160");
        fillIn(find(page, "padding"), "2");
        click(find(page, "start")->focusProxy());
        type(page, "y\n");
        QCOMPARE(desk.valueAt("game.json", {"size"}), "[160, 240]");
        QCOMPARE(desk.valueAt("game.json", {"dialogue"}), R"({"padding": 2})");
        QCOMPARE(desk.valueAt("game.json", {"start"}), "\"yard\"");
        fillIn(find(page, "padding"), "");
        QCOMPARE(find<ValueEditor>(page, "padding")->value().number, 6);
    }

    void formerNamesCanBeForgotten() {
        Desk desk(greeting());
        QWidget* page = openPage(desk, "Settings");
        Edit edit(desk.document, "Rename");
        edit.set("game.json", {"renamed"}, valueOf(parseJson(R"([{"kind": "name", "from": "m", "to": "n"}])")));
        valueOf(edit.commit());
        QWidget* forget = find(page, "forget_renames");
        click(forget);
        QVERIFY(!desk.document.json("game.json")["renamed"]);
        QVERIFY(!forget->isVisible());
        desk.document.undo();
        QVERIFY(forget->isVisible());
    }

    void aBrokenFileOffersNoForm() {
        Desk desk(greeting());
        QWidget* page = openPage(desk, "Settings");
        const QWidget* title = find(page, "title");
        Edit edit(desk.document, "Break");
        edit.splice("game.json", {0, 1}, "");
        valueOf(edit.commit());
        QVERIFY(!title->isVisible());
        desk.document.undo();
        QVERIFY(title->isVisible());
    }

    void anInputIsBoundByPressingItsKey() {
        Desk desk(greeting());
        QWidget* page = openPage(desk, "Inputs");
        clickButton(page, "Add Input");
        type(page, "fire\n");
        for (const char* key : {"X", "X", "Return"}) {
            clickButton(page, "Add a key to fire");
            press(page, key);
        }
        clickButton(find(page, "bind fire"), "Choose a key, or a button of the pointer or a gamepad, from a list");
        type(page, "pad.b\n");
        clickButton(page, "Remove enter from fire");
        fillIn(find<QLineEdit>(page, "name jump"), "leap");
        QCOMPARE(desk.valueAt("game.json", {"inputs"}), R"({"leap": ["space"], "fire": ["x", "pad.b"]})");
        VERIFY_CONTAINS(desk.valueAt("scenes/hall.json"), "press leap");
        clickButton(page, "Remove fire");
        QCOMPARE(desk.valueAt("game.json", {"inputs"}), R"({"leap": ["space"]})");
    }

    void aSavedVariableIsAdded() {
        Desk desk(greeting());
        QWidget* page = openPage(desk, "Variables");
        clickButton(find(page, "saved"), "Add Variable");
        chooseFromOpenMenu("Number");
        type(page, "best\n");
        QCOMPARE(desk.valueAt("game.json", {"saved"}), R"({"best": 0})");
    }

    void theGamesTextsAreTranslatedInATable() {
        Desk desk(greeting());
        QWidget* page = openPage(desk, "Translations");
        clickButton(page, "Add Language");
        type(page, "german\n");
        auto* table = find<QTableView>(page);
        QCOMPARE(table->model()->rowCount(), 2);
        const auto clickCell = [&](const QString& text) {
            click(table->viewport(), {table->columnViewportPosition(1) + 20, pointOfRow(table, text).y()});
        };
        clickCell("Hello");
        type(page, "Grüß dich\n");
        clickCell("Score: {game.n}");
        type(page, "Punkte: {game.n}\n");
        QCOMPARE(desk.valueAt("strings/de.json"), R"({"Hello": "Grüß dich", "Score: {game.n}": "Punkte: {game.n}"})");
        for (const Diagnostic& problem : desk.document.problems())
            QVERIFY2(!translated(problem).contains("translation"), qPrintable(translated(problem)));
        press(page, "Del");
        QCOMPARE(desk.valueAt("strings/de.json"), R"({"Hello": "Grüß dich"})");
    }
};

FOOTLIGHT_TEST(PagesTest)
#include "pages_test.moc"
