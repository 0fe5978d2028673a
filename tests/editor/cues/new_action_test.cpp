#include "editor/cues/form/catalogue.h"
#include "editor/cues/layout/grid.h"
#include "tests/editor/cues/desk.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* sceneFile = "scenes/track.json";

std::string variablesOf(const Desk& desk, const char* file) {
    return toJsonText(desk.document.json(file)["vars"]);
}

void selectFirstCue(Desk& desk) {
    desk.click(centreOf(desk.diagram().chartLayout().rectOf(desk.chart(), desk.chart().item(ChartCueId{0}))));
}

} // namespace

class NewActionTest : public QObject {
    Q_OBJECT

private slots:
    void statementsAreTypedOneAfterAnother() {
        Desk desk(R"({"machine": {"enter": ["x = 1", "y = 9"]}})");
        desk.control("x = 1").setFocus();
        desk.enter("game.score += 10");
        desk.enter("play('thud')");
        desk.enter("x");
        desk.enter("5");
        QCOMPARE(desk.machine(), R"~({"enter": ["x = 1", "game.score += 10", "play('thud')", "x = 5", "y = 9"]})~");
    }

    void halfAStatementIsFinishedInItsField() {
        Desk desk("{}");
        desk.pick("Add action: On entering", "x = ");
        desk.press(Qt::Key_End);
        desk.type(" game.sc");
        desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.machine(), R"({"enter": ["x = game.score"]})");
    }

    void aLongListIsAddedToAtItsEnd() {
        Desk desk(R"({"machine": {"enter": ["x = 1", "x = 2", "x = 3", "x = 4", "x = 5", "x = 6"]}})");
        desk.pick("Add action at the end: On entering", "speed y");
        VERIFY_CONTAINS(desk.machine(), R"("x = 6", "vy = 0"])");
    }

    void anUnknownWordBecomesAVariable() {
        Desk desk("{}");
        desk.click("Add action: On entering");
        desk.type("lives");
        QCOMPARE(desk.offered().first(4),
                 (QStringList{"Set lives, new for the game", "Set lives, new for the scene",
                              "Set lives, new for this player", "Add to lives, new for the game"}));
        desk.press(Qt::Key_Return);
        desk.enter("3");
        QCOMPARE(desk.machine(), R"({"enter": ["game.lives = 3"]})");
        QCOMPARE(variablesOf(desk, "game.json"), R"({"score": 0, "lives": 0})");
        desk.document.undo();
        desk.document.undo();
        QCOMPARE(variablesOf(desk, "game.json"), R"({"score": 0})");
    }

    void aMissingVariableIsAddedFromItsError() {
        Desk desk(R"({"machine": {"enter": ["scene.word = 'hi'", {"if": "game.won and speed > 2", "then": []}]}})");
        desk.click("Add the Variable scene.word");
        desk.click("Add the Variable speed");
        desk.click("Add the Variable game.won");
        QCOMPARE(variablesOf(desk, sceneFile), R"({"word": ""})");
        QCOMPARE(variablesOf(desk, heroFile), R"({"speed": 0})");
        QCOMPARE(variablesOf(desk, "game.json"), R"({"score": 0, "won": false})");
        QVERIFY(desk.document.isPlayable());
    }

    void whatIsNoVariableIsNotOfferedAsOne() {
        Desk desk("{}");
        const Vocabulary vocabulary(desk.workspace().machine());
        for (const char* code : {"x = paddle.x", "score += 1", "fly(tick)", "x = hero", "x = game.width", "x = ("})
            QVERIFY2(vocabulary.ask().lackingIn(code, CodeKind::Statement).empty(), code);
    }

    void whatTakesTimeGoesToTheStepsThatFollow_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("its target's")
            << R"({"states": [{"name": "a", "cues": [{"on": "click", "to": "b"}]}, {"name": "b"}]})"
            << R"~({"states": [{"name": "a", "cues": [{"on": "click", "to": "b"}]}, {"name": "b", "steps": ["wait(7)"]}]})~";
        QTest::newRow("a new state's")
            << R"({"states": [{"name": "a", "cues": [{"on": "click"}]}]})"
            << R"~({"states": [{"name": "a", "cues": [{"on": "click", "to": "busy"}]}, {"name": "busy", "cues": [{"on": "done", "to": "a"}], "steps": ["wait(7)"]}]})~";
        QTest::newRow("with no states yet")
            << R"({"cues": [{"on": "click"}]})"
            << R"~({"cues": [{"on": "click", "to": "busy"}], "states": [{"name": "idle"}, {"name": "busy", "cues": [{"on": "done", "to": "idle"}], "steps": ["wait(7)"]}]})~";
    }

    void whatTakesTimeGoesToTheStepsThatFollow() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        Desk desk(R"({"machine": )" + before.toStdString() + '}');
        selectFirstCue(desk);
        desk.pick("Add action: Do", "wait");
        desk.enter("7");
        QCOMPARE(desk.machine(), after);
        QVERIFY(desk.document.isPlayable());
    }

    void aDirectorGoesOnWithThePlayerThatItLastNamed() {
        Desk desk(R"({"sprite": "dino"})");
        Edit edit(desk.document, "Cast");
        edit.insert(sceneFile, {"players"}, 0, valueOf(parseJson(R"({"name": "cloud"})")));
        valueOf(edit.commit());
        desk.studio.navigation().open({FileKind::Scene, "track"}, ViewId::Cues);
        desk.pick("Add action: Steps, over time", "animation");
        desk.pick("Who", "hero");
        desk.pick("Value", "leap");
        desk.pick("Add action: Steps, over time", "walk");
        const Json& steps = desk.document.json(sceneFile)["machine"]["steps"];
        QCOMPARE(toJsonText(steps), R"~(["hero.animation = 'leap'", "hero.walk_to(0, 0, 1.5)"])~");
    }
};

FOOTLIGHT_TEST(NewActionTest)
#include "new_action_test.moc"
