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
        const auto rowOf = [&](FileKind kind, const char* name) {
            return tree->rowOf({BrowserTree::Entry::Sort::Item, {kind, name}});
        };
        for (const auto* row : {rowOf(FileKind::Role, "menu_button"), rowOf(FileKind::Sprite, "menu_panel")})
            QVERIFY(row->parent()->text(0) == "title_menu" && !row->parent()->isExpanded());
        QCOMPARE(rowOf(FileKind::Scene, "options_menu")->parent()->text(0), "Scenes");
        press(&desk.bench, "Ctrl+Z");
        QCOMPARE(textsOf(desk.document.files()), before);
    }

    void theSceneThatStartsTheGameHasAFlag() {
        const Desk desk({{"game.json", R"({"format": 1, "start": "Hall"})"},
                         {"scenes/cave.json", "{}"},
                         {"scenes/hall.json", "{}"}});
        const auto* tree = find<BrowserTree>(&desk.bench);
        const auto isMarked = [&](const char* scene) {
            const QRect row =
                tree->visualItemRect(tree->rowOf({BrowserTree::Entry::Sort::Item, {FileKind::Scene, scene}}));
            const auto part = [&](int fromRight) {
                return tree->viewport()->grab({row.right() - fromRight, row.top(), 20, row.height()}).toImage();
            };
            return part(22) != part(44);
        };
        QVERIFY(isMarked("hall") && !isMarked("cave"));
    }
};

FOOTLIGHT_TEST(ReadyMadeMenuTest)
#include "ready_made_menu_test.moc"
