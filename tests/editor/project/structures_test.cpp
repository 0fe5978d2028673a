#include "editor/ui/values/structure_dialog.h"
#include "editor/ui/values/structure_editor.h"
#include "tests/editor/project/desk.h"

#include <QLabel>
#include <QPushButton>

using namespace footlight;
using namespace footlight::test;

namespace {

/// With the editor of the game's variable `bag` open.
struct BagDesk : Desk {
    StructureDialog* dialog;
    StructureTree* tree;

    explicit BagDesk(const std::string& bag, const std::string& code = "log(1)")
        : Desk({{"game.json", R"({"format": 1, "start": "hall", "vars": {"bag": )" + bag + "}}"},
                {"scenes/hall.json", R"({"machine": {"enter": [")" + code + R"("]}})"}}) {
        studio.navigation().open({}, ViewId::Variables);
        click(find<StructureEditor>(&bench, "bag")->focusProxy());
        dialog = find<StructureDialog>(&bench);
        tree = find<StructureTree>(dialog);
    }

    QString bag() const { return valueAt("game.json", {"vars", "bag"}); }
    void addField(const QString& kind, const QString& name) const {
        clickButton(dialog, "Add Field");
        chooseFromOpenMenu(kind);
        type(dialog, name + '\n');
    }
};

} // namespace

class StructuresTest : public QObject {
    Q_OBJECT

private slots:
    void aListOfRecordsIsBuiltFromNothing() {
        BagDesk desk(R"({"list": {"name": ""}})");
        desk.addField("Number", "count");
        desk.addField("Scene", "from");
        QCOMPARE(desk.bag(), R"({"list": {"name": "", "count": 0, "from": {"scene": null}}})");
        press(desk.dialog, "Ins");
        type(desk.dialog, "key\n2\nha\n");
        QCOMPARE(desk.bag(), R"([{"name": "key", "count": 2, "from": {"scene": "hall"}}])");
        press(desk.dialog, "Alt+Up, Ins");
        type(desk.dialog, "map\n");
        QCOMPARE(desk.bag(), R"([{"name": "key", "from": {"scene": "hall"}, "count": 2}, )"
                             R"({"name": "map", "from": {"scene": null}, "count": 0}])");
        QCOMPARE(find<QPushButton>(find<StructureEditor>(&desk.bench, "bag"))->text(), "[2]  key, map");
        QVERIFY(desk.document.isPlayable());
    }

    void itemsAreCopiedMovedAndRemovedAtAnyDepth() {
        BagDesk desk(R"({"grid": [[1, 2]], "open": false})");
        desk.tree->select({"grid", 0, 1}, StructureTree::ValueColumn);
        press(desk.dialog, "Alt+Up, Ctrl+D");
        type(desk.dialog, "many\n");
        VERIFY_CONTAINS(find<QLabel>(desk.dialog)->text(), "is not a number");
        QCOMPARE(desk.bag(), R"({"grid": [[2, 2, 1]], "open": false})");
        desk.tree->select({"open"}, StructureTree::ValueColumn);
        press(desk.dialog, "Space");
        desk.tree->select({"grid", 0}, StructureTree::NameColumn);
        press(desk.dialog, "Del");
        QCOMPARE(desk.bag(), R"({"grid": {"list": {"list": "number"}}, "open": true})");
        press(desk.dialog, "Ctrl+Z");
        QCOMPARE(desk.bag(), R"({"grid": [[2, 2, 1]], "open": true})");
        QCOMPARE(desk.tree->topLevelItem(0)->child(0)->text(StructureTree::ValueColumn), "[1]  [3]");
    }

    void aFieldIsRenamedEverywhereAndMissedWhenRemoved() {
        BagDesk desk(R"([{"name": "a", "count": 1}, {"count": 2, "name": "b"}])", "game.bag[0].count += 1");
        desk.tree->select({1, "count"}, StructureTree::NameColumn);
        type(desk.dialog, "amount\n");
        QCOMPARE(desk.bag(), R"([{"name": "a", "amount": 1}, {"amount": 2, "name": "b"}])");
        VERIFY_CONTAINS(toQt(desk.document.text("scenes/hall.json")), "bag[0].amount");
        withDialog([&] { press(desk.dialog, "Del"); },
                   [](QWidget* question) { clickButton(question, "Delete Anyway"); });
        desk.tree->select({0, "name"}, StructureTree::NameColumn);
        press(desk.dialog, "Del");
        QCOMPARE(desk.bag(), R"([{"name": "a"}, {"name": "b"}])");
    }

    void anOverrideIsCompletedByWhatItInherits() {
        const Json role = valueOf(parseJson(R"({"hp": 3, "home": {"scene": "hall"}, "tags": ["a"]})"));
        const Type type = valueOf(declaredType(role));
        QCOMPARE(toJsonText(toLiteral(valueOf(parseJson(R"({"tags": [], "home": "cave"})")), type, role).value()),
                 R"({"hp": 3, "home": {"scene": "cave"}, "tags": {"list": "text"}})");
        QVERIFY(!toLiteral(valueOf(parseJson(R"({"hp": "3"})")), type, role));
    }
};

FOOTLIGHT_TEST(StructuresTest)
#include "structures_test.moc"
