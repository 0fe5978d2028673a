#include "editor/app/card.h"
#include "tests/support/games.h"
#include "tests/workflows/driver.h"

#include <QListWidget>

using namespace footlight;
using namespace footlight::test;

class LibraryTest : public QObject {
    Q_OBJECT

    const Texts bare_{{"game.json", R"({"format": 1, "start": "hall"})"}, {"scenes/hall.json", "{}"}};

private slots:
    void addPlayerCopiesASpriteAndPlacesItInOneStep() {
        const GameOnDisk game(bare_);
        Driver editor(game.path());
        editor.press("A");
        editor.type("slime\n");
        QCOMPARE(editor.document().json("scenes/hall.json")["players"][0]["animation"].text, "idle");
        QVERIFY(editor.document().isPlayable());
        editor.press("Ctrl+Z");
        QCOMPARE(textsOf(editor.document().files()), bare_);
    }

    void aLayerIsSolidOnlyIfItsTileSetTellsWhatIs() {
        const GameOnDisk game(bare_);
        Driver editor(game.path());
        for (const char* set : {"lawn\n", "bricks\n"}) {
            editor.run("stage.add_tiles");
            editor.type(set);
        }
        const Json& players = editor.document().json("scenes/hall.json")["players"];
        QVERIFY(players[0]["tiles"] && !players[0]["solid"]);
        QVERIFY(players[1]["solid"].booleanOr(false));
    }

    void aSpriteFieldOffersTheLibraryAndKeepsTheGamesOwn() {
        const GameOnDisk game(bare_);
        game.write("scenes/hall.json", R"({"players": [{"name": "it"}]})");
        Driver editor(game.path());
        editor.newItem(FileKind::Sprite, "Ghost");
        editor.open({FileKind::Scene, "hall"});
        editor.studio().selection().select({SceneObject{}});
        for (const auto& [typed, picked] : {std::pair("crab\n", "crab"), {"ghost\n", "Ghost"}}) {
            click(find(editor.panel(PanelId::Inspector), "sprite")->findChild<QAbstractButton*>());
            editor.type(typed);
            QCOMPARE(editor.document().json("scenes/hall.json")["players"][0]["sprite"].text, picked);
        }
        QCOMPARE(editor.document().project().items(FileKind::Sprite).size(), 2);
        QVERIFY(editor.document().isPlayable());
    }

    void theGalleryAddsSeveralUnderFreeNames() {
        const GameOnDisk game(bare_);
        Driver editor(game.path());
        editor.newItem(FileKind::Sprite, "bat");
        withDialog([&] { editor.run("project.library"); },
                   [&](QWidget* dialog) {
                       auto* pictures = find<QListWidget>(dialog);
                       for (const char* name : {"bat", "tree"})
                           click(pictures->viewport(), pointOfRow(pictures, name), Qt::ControlModifier);
                       clickButton(dialog, "Add");
                   });
        QVERIFY(editor.document().contains("sprites/tree.png"));
        QVERIFY(editor.document().json("sprites/bat_2.json")["animations"]);
        QVERIFY(!editor.document().json("sprites/bat_2.json")["editor"]);
        QVERIFY(!editor.document().json("sprites/bat.json")["animations"]);
    }

    void aStarterOnTheWelcomePagePlaysAtOnce() {
        Driver editor;
        const auto* card = find<Card>(editor.window(), "starters/top_down");
        QTRY_COMPARE_WITH_TIMEOUT(card->accessibleName(), "The Cellar", 30'000);
        clickButton(editor.window(), "starters/top_down");
        waitUntil([&] { return editor.studio().debugging().liveWorld() != nullptr; }, "the run");
        QVERIFY(editor.studio().debugging().liveWorld()->find("key"));
    }
};

FOOTLIGHT_TEST(LibraryTest)
#include "library_test.moc"
