#include "editor/project/browser_tree.h"
#include "tests/editor/project/desk.h"

using namespace footlight;
using namespace footlight::test;

class ReadyMadeMenuTest : public QObject {
    Q_OBJECT

private slots:
    void thePlusBesideScenesAddsATitleInOneStep() {
        const Texts before{{"game.json", R"({"format": 1, "start": "hall"})"}, {"scenes/hall.json", "{}"}};
        Desk desk(before);
        const auto* tree = find<BrowserTree>(&desk.bench);
        const QRect row = tree->visualItemRect(tree->rowOf({BrowserTree::Entry::Sort::Group, {FileKind::Scene}}));
        click(tree->viewport(), {row.right() - 10, row.center().y()});
        chooseFromOpenMenu("Add title_menu");
        QCOMPARE(desk.valueAt("game.json", {"start"}), R"("title_menu")");
        QCOMPARE(desk.valueAt("scenes/title_menu.json", {"vars", "first_scene", "scene"}), R"("hall")");
        QVERIFY(desk.document.isPlayable());
        press(&desk.bench, "Ctrl+Z");
        QCOMPARE(textsOf(desk.document.files()), before);
    }
};

FOOTLIGHT_TEST(ReadyMadeMenuTest)
#include "ready_made_menu_test.moc"
