#include "editor/cues/form/row.h"
#include "tests/support/games.h"
#include "tests/workflows/driver.h"

#include <QComboBox>
#include <QDockWidget>

using namespace footlight;
using namespace footlight::test;

namespace {

const ItemRef hall{FileKind::Scene, "hall"};

Texts gameWhoseBallHas(const std::string& machine) {
    return {{"game.json", R"({"format": 1, "title": "Small", "start": "hall"})"},
            {"scenes/hall.json",
             R"({"players": [{"name": "bat"}, {"name": "ball", "x": 100, "y": 100, "text": "o", "machine": )" +
                 machine + "}]}"}};
}

const Json& playersOf(Driver& editor) {
    return editor.document().json("scenes/hall.json")["players"];
}

QString shownOwner(Driver& editor) {
    return find<QComboBox>(editor.workspace(), "Whose machine")->currentText();
}

} // namespace

/// Places where someone new to the editor could be stuck or misled.
class FindingTheWayTest : public QObject {
    Q_OBJECT

private slots:
    void aScenesCuesOpenOnAMachineThatExists() {
        const GameOnDisk game(gameWhoseBallHas(R"({"enter": ["vx = 1"]})"));
        Driver editor(game.path());
        editor.open(hall, "Cues");
        QCOMPARE(shownOwner(editor), "ball");
        editor.open(hall);
        editor.run("stage.cues");
        QCOMPARE(shownOwner(editor), "Director");
    }

    void theInspectorOpensTheDirectorAfterAPlayer() {
        const GameOnDisk game(gameWhoseBallHas(R"({"enter": ["vx = 1"]})"));
        Driver editor(game.path());
        editor.open(hall, "Cues");
        editor.open(hall);
        clickButton(editor.panel(PanelId::Inspector), "open cue");
        QCOMPARE(shownOwner(editor), "Director");
    }

    void theStageKeepsTheKeysAfterAButtonOfTheInspector() {
        const GameOnDisk game(gameWhoseBallHas("{}"));
        Driver editor(game.path());
        editor.open(hall);
        editor.clickPixel({102, 106});
        clickButton(editor.panel(PanelId::Inspector), "open role");
        editor.press("Ctrl+D");
        QCOMPARE(playersOf(editor).items.size(), 3);
    }

    void aNewRoleWearsItsNamesakeAndLeadsToItsProperties() {
        const GameOnDisk game(gameWhoseBallHas("{}"));
        Driver editor(game.path());
        editor.newItem(FileKind::Sprite, "brick");
        editor.newItem(FileKind::Role, "ghost");
        QVERIFY(!editor.document().json("roles/ghost.json")["sprite"]);
        editor.newItem(FileKind::Role, "brick");
        QCOMPARE(editor.document().json("roles/brick.json")["sprite"].text, "brick");
        clickButton(editor.workspace(), "Properties");
        QVERIFY(find(editor.workspace(), "Open Its Cues"));
    }

    void aConditionThatLeadsNowhereCanBeCheckedOnEveryTick() {
        const GameOnDisk game(gameWhoseBallHas(R"({"cues": [{"if": "y < 0", "do": ["vy = 2"]}]})"));
        Driver editor(game.path());
        QVERIFY(!editor.document().isPlayable());
        editor.open(hall, "Cues");
        click(find<FormRow>(editor.workspace()));
        clickButton(editor.workspace(), "Check on Every Tick Instead");
        QCOMPARE(playersOf(editor)[1]["machine"]["cues"][0]["on"].text, "every 1");
        QVERIFY(editor.document().isPlayable());
    }

    void theTimelineComesAndGoesWithTheRunUnlessItWasClosed() {
        const GameOnDisk game(gameWhoseBallHas("{}"));
        Driver editor(game.path());
        QDockWidget* timeline = editor.workbench().panel(PanelId::Timeline);
        editor.press("F5, F8");
        QVERIFY(timeline->isHidden());
        editor.press("F5");
        QVERIFY(timeline->isVisible());
        timeline->close();
        editor.press("F8, F5");
        QVERIFY(timeline->isHidden());
    }

    void theCastHasItsRoomAfterStartingOnAPageWithoutPanels() {
        const GameOnDisk game(gameWhoseBallHas("{}"));
        const auto castHeight = [&] {
            Driver editor(game.path());
            editor.press("F5, F8");
            editor.open(hall);
            QApplication::processEvents();
            const int height = editor.workbench().panel(PanelId::Cast)->height();
            editor.studio().navigation().open({}, ViewId::Settings);
            return height;
        };
        const int usual = castHeight();
        QVERIFY(std::abs(castHeight() - usual) <= 1);
    }

    void anActionThatNamesNobodyIsAimedAtSelf() {
        const GameOnDisk game(gameWhoseBallHas(R"json({"enter": ["remove()"]})json"));
        Driver editor(game.path());
        editor.open(hall, "Cues");
        click(find<FormRow>(editor.workspace()));
        QVERIFY(find<QAbstractButton>(editor.workspace(), "this player"));
    }
};

FOOTLIGHT_TEST(FindingTheWayTest)
#include "finding_the_way_test.moc"
