#include "tests/editor/cues/desk.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* twoStates = R"({"machine": {"states": [{"name": "a"}, {"name": "b"}]}})";

QString firstCue(const Desk& desk) {
    return QString::fromStdString(toJsonText(*desk.chart().cues()[0].json));
}

} // namespace

class NewCueTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsTypedAfterAnArrowIsItsTrigger_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cue");
        QTest::newRow("a name") << "hit wall" << R"({"on": "hit wall", "to": "b"})";
        QTest::newRow("only the name") << "space" << R"({"on": "press space", "to": "b"})";
        QTest::newRow("a time") << "after 2s" << R"({"on": "after 2s", "to": "b"})";
        QTest::newRow("a new message") << "message won" << R"({"on": "message won", "to": "b"})";
        QTest::newRow("plain words") << "animation ends" << R"({"on": "animation_end", "to": "b"})";
        QTest::newRow("a condition") << "y > 240" << R"({"to": "b", "if": "y > 240"})";
        QTest::newRow("a truth value") << "on_floor" << R"({"to": "b", "if": "on_floor"})";
    }

    void whatIsTypedAfterAnArrowIsItsTrigger() {
        QFETCH(const QString, typed);
        QFETCH(const QString, cue);
        Desk desk(twoStates);
        desk.drag(desk.edgeOf("a"), desk.titleOf("b"));
        desk.enter(typed);
        QCOMPARE(firstCue(desk), cue);
        QCOMPARE(desk.chart().states().size(), 3);
    }

    void anArrowToANewStateAsksForItsNameAndThenItsTrigger() {
        Desk desk(twoStates);
        desk.drag(desk.edgeOf("a"), {desk.boxOf("a").x, desk.boxOf("").bottom() + 40});
        desk.enter("flying");
        desk.enter("click scene");
        QCOMPARE(firstCue(desk), R"({"on": "click scene", "to": "flying"})");
        desk.doubleClick(desk.titleOf("b"));
        desk.enter("lost");
        QVERIFY(desk.offered().isEmpty());
    }

    void aWholeCueIsTypedInOneGo() {
        Desk desk("{}");
        desk.press(Qt::Key_C);
        desk.enter("hit hero");
        desk.enter("other.remove()");
        desk.enter("game.score += 1");
        QCOMPARE(firstCue(desk), R"~({"on": "hit hero", "do": ["other.remove()", "game.score += 1"]})~");
    }

    void aKindThatNeedsANameAsksForIt() {
        Desk desk("{}");
        desk.click("Add cue");
        desk.enter("hits something");
        QCOMPARE(desk.offered(), (QStringList{"hero", "wall"}));
        desk.enter("wall");
        QCOMPARE(firstCue(desk), R"({"on": "hit wall"})");
        desk.pick("When", "parts from something");
        desk.press(Qt::Key_Return);
        QCOMPARE(firstCue(desk), R"({"on": "part wall"})");
        QVERIFY(desk.document.isPlayable());
    }

    void escapeKeepsTheCueAndTypingAsksAgain() {
        Desk desk("{}");
        desk.press(Qt::Key_C);
        desk.press(Qt::Key_Escape);
        QCOMPARE(firstCue(desk), R"({"on": "after 1s"})");
        desk.enter("x > 3");
        QCOMPARE(firstCue(desk), R"({"on": "every 1", "if": "x > 3"})");
        QVERIFY(desk.document.isPlayable());
    }

    void aDirectorIsOfferedOnlyWhatItCanHear() {
        Desk desk("{}");
        desk.studio.navigation().open({FileKind::Scene, "track"}, ViewId::Cues);
        desk.click("Add cue");
        QVERIFY(desk.offered().contains("a key is pressed"));
        QVERIFY(desk.offered().filter("touch").isEmpty());
        desk.press(Qt::Key_Escape);
    }
};

FOOTLIGHT_TEST(NewCueTest)
#include "new_cue_test.moc"
