// What someone who has never coded tries first, on the way to a platformer.

#include "editor/app/language.h"
#include "editor/cues/form/problem_note.h"
#include "editor/cues/form/row.h"
#include "editor/cues/sentences/reader.h"
#include "editor/preview/game_screen.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/window/panels.h"
#include "tests/support/games.h"
#include "tests/workflows/driver.h"

#include <QComboBox>
#include <QDockWidget>
#include <QPushButton>

using namespace footlight;
using namespace footlight::test;

namespace {

const ItemRef hall{FileKind::Scene, "hall"};

Texts gameWith(const std::string& scene) {
    return {{"game.json", R"({"format": 1, "start": "hall", "vars": {"score": 0}})"}, {"scenes/hall.json", scene}};
}

struct Newcomer {
    GameOnDisk disk;
    Driver editor{disk.path()};

    explicit Newcomer(const Texts& texts = gameWith("{}")) : disk(texts) {}

    const Json& scene() { return editor.document().json("scenes/hall.json"); }
    void addPlayer(const QString& search) {
        editor.run("stage.add_player");
        editor.type(search + '\n');
    }
    void addBehaviour(const QString& search) {
        clickButton(editor.panel(PanelId::Inspector), "add behaviour");
        editor.type(search + '\n');
    }
};

} // namespace

class NewcomerTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstWordsThatComeToMindFindSomething() {
        Newcomer user;
        user.addPlayer("ground");
        QVERIFY(user.scene()["players"][0]["tiles"] && user.scene()["players"][0]["solid"].booleanOr(false));
        QVERIFY(find(user.editor.workspace(), "Tile palette"));
        user.addPlayer("coins");
        user.addBehaviour("collect");
        click(find<QPushButton>(find(user.editor.panel(PanelId::Inspector), "pick_up_sound")));
        user.editor.type("coin\n");
        const Json coin = user.scene()["players"][1];
        QCOMPARE(coin["sprite"].text, "coin");
        QCOMPARE(coin["vars"]["pick_up_sound"]["sound"].text, "coin");
        user.addPlayer("flag");
        user.addBehaviour("win");
        QCOMPARE(user.scene()["players"][2]["behaviours"][0].text, "goal");
        QVERIFY(user.editor.document().isPlayable());
    }

    void aNewPlayerDoesNotHideTheLastOne() {
        Newcomer user;
        user.addPlayer("hero");
        user.addPlayer("coin");
        QVERIFY(user.scene()["players"][1]["x"].number >= user.scene()["players"][0]["x"].number + 16);
    }

    void aShapeHasItsToolsPictureInTheCast() {
        Newcomer user(gameWith(R"({"players": [{"name": "floor", "shape": "box", "width": 9, "height": 9}]})"));
        auto* cast = find<QAbstractItemView>(user.editor.workbench().panel(PanelId::Cast));
        const auto shown = cast->indexAt(pointOfRow(cast, "floor")).data(Qt::DecorationRole).value<QIcon>();
        QCOMPARE(shown.pixmap(16).toImage(), icon("rectangle").pixmap(16).toImage());
    }

    void aRuleForTheScoreLeadsToTheOtherScene() {
        Texts texts = gameWith("{}");
        texts["scenes/won.json"] = "{}";
        Newcomer user(texts);
        user.editor.open(hall, "Cues");
        clickButton(user.editor.workspace(), "Add a Rule");
        user.editor.type("score\n");
        QCOMPARE(find<QComboBox>(user.editor.workspace(), "When")->currentText(), "the condition holds");
        user.editor.type("score\n");
        clickButton(user.editor.workspace(), "Add action: Do");
        user.editor.type("game over\n");
        QCOMPARE(toJsonText(user.scene()["machine"]["cues"][0]),
                 R"j({"on": "every 1", "if": "game.score > 0", "do": ["go('won')"]})j");
        click(find(user.editor.workspace(), "When"));
        user.editor.type("every so often\n");
        QCOMPARE(user.scene()["machine"]["cues"][0]["on"].text, "every 1s");
    }

    void theHeroIsTheFirstToBeTouched() {
        Newcomer user;
        for (const char* name : {"coin", "hero", "flag"})
            user.addPlayer(name);
        clickButton(user.editor.panel(PanelId::Inspector), "open cue");
        clickButton(user.editor.workspace(), "Add a Rule");
        user.editor.type("I touch something\n\n");
        QCOMPARE(user.scene()["players"][2]["machine"]["cues"][0]["on"].text, "hit hero");
    }

    void whatAPlayerMakesAppearsWhereItIs() {
        Texts texts = gameWith(R"({"players": [{"name": "gun", "machine": {"enter": ["vx = 1"]}}]})");
        texts["roles/shot.json"] = "{}";
        Newcomer user(texts);
        user.editor.open(hall, "Cues");
        clickButton(user.editor.workspace(), "Add action: On entering");
        user.editor.type("spawn\n");
        QCOMPARE(user.scene()["players"][0]["machine"]["enter"][1].text, "spawn('shot', x, y)");
    }

    void aMissingTranslationIsAProblemButStaysOutOfTheForm() {
        Texts texts = gameWith(R"j({"machine": {"steps": ["say('Hello')"]}})j");
        texts["strings/de.json"] = "{}";
        Newcomer user(texts);
        user.editor.open(hall, "Cues");
        find<FormRow>(user.editor.workspace());
        QTest::qWait(500);
        QVERIFY(toText(user.editor.document().problems().at(0)).find("no translation") != std::string::npos);
        const auto isShownNote = [](const QWidget* one) {
            return dynamic_cast<const ProblemNote*>(one) && one->isVisible();
        };
        QVERIFY(std::ranges::none_of(user.editor.workspace()->findChildren<QWidget*>(), isShownNote));
    }

    void theTimelineStaysShutWhereItWouldHalveTheGame() {
        Driver editor;
        editor.window()->resize(1366, 748);
        clickButton(editor.window(), "tutorial platformer");
        QTest::qWait(20);
        for (const char* key : {"F5", "F7"}) {
            editor.press(key);
            QTest::qWait(20);
            const auto* screen = find<GameScreen>(editor.window());
            QCOMPARE(screen->toWidget({10, 0}).x() - screen->toWidget({0, 0}).x(), 20);
        }
    }

    void theInspectorIsInFrontAfterARunAndOnReopening() {
        const GameOnDisk game(gameWith("{}"));
        for (int visit = 0; visit < 2; ++visit) {
            Driver editor(game.path());
            const QDockWidget* inspector = editor.workbench().panel(PanelId::Inspector);
            QTRY_VERIFY(isInView(inspector));
            editor.press("F5, F7");
            editor.panel(PanelId::Watch);
            QTRY_VERIFY(!isInView(inspector));
            editor.press("F8");
            QTRY_VERIFY(isInView(inspector));
            editor.panel(PanelId::Watch);
            QTRY_VERIFY(!isInView(inspector));
        }
    }

    void aGermanConditionEndsWithItsVerb() {
        const Json cue = valueOf(parseJson(R"j({"on": "hit hero", "if": "coins > 3 and not touching('wall')"})j"));
        const auto said = [&] { return CueReader().cue(cue, 0, false).text(); };
        QCOMPARE(said(), "When I touch hero, if coins is more than 3 and I am not touching wall");
        Language language;
        language.use("de");
        QCOMPARE(said(), "Wenn ich hero berühre, falls coins größer als 3 ist und ich wall nicht berühre");
        QCOMPARE(CueReader().condition("coins > 3").text(), "coins ist größer als 3");
    }
};

FOOTLIGHT_TEST(NewcomerTest)
#include "newcomer_test.moc"
