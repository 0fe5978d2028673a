#include "editor/preview/game_screen.h"
#include "editor/preview/preview.h"
#include "editor/preview/timeline_view.h"
#include "engine/sim/replay.h"
#include "tests/editor/preview/jump_game.h"
#include "tests/support/program.h"
#include "tests/workflows/driver.h"

using namespace footlight;
using namespace footlight::test;

class RewindTest : public QObject {
    Q_OBJECT

private slots:
    void aMissedJumpIsMendedAndKeptAsATake() {
        const GameOnDisk game(jumpGame());
        Driver editor(game.path());
        const Preview& preview = *editor.window()->findChild<Preview*>();
        auto* screen = editor.window()->findChild<GameScreen*>();
        const auto holds = [&](std::string_view code) {
            return valueOf(evaluate(preview.playback()->world(), code)).booleanOr(false);
        };
        const auto stepTo = [&](int tick) {
            for (int steps = tick - preview.playback()->world().tick(); steps > 0; --steps)
                QTest::keyClick(screen, Qt::Key_F10);
        };

        // The run is stepped, so that the jump comes at the same tick on any machine.
        QTest::keyClick(keyboardTarget(editor.window()), Qt::Key_F5);
        QTest::keyClick(screen, Qt::Key_F7);
        stepTo(29);
        QTest::keyPress(screen, Qt::Key_Space);
        stepTo(34);
        QTest::keyRelease(screen, Qt::Key_Space);
        stepTo(80);
        QVERIFY(holds("game.crashes == 1"));

        auto* timeline = find<TimelineView>(editor.window());
        drag(timeline, {qRound(timeline->xOf(80)), 30}, {qRound(timeline->xOf(20)), 30});
        QVERIFY(holds("tick == 20 and game.crashes == 0"));
        click(screen, screen->toWidget({24, 96}));
        editor.shoot("rewind-missed");

        QWidget* strength = find(editor.panel(PanelId::Inspector), "strength");
        QWidget* field = strength->focusProxy() ? strength->focusProxy() : strength;
        drag(field, {10, 10}, {51, 10});
        waitUntil([&] { return !preview.isCatchingUp(); }, "the replay");
        QVERIFY(holds("tick == 20 and hero.strength == 4"));
        QVERIFY(screen->trail().future.back().x > 100);
        editor.shoot("rewind-mended");

        clickButton(editor.window(), "Replay");
        waitUntil([&] { return !preview.isRunning(); }, "the end of the run");
        QVERIFY(holds("tick == 80 and hero.x == 80 and game.crashes == 0"));
        clickButton(editor.window(), "Save Take");
        clickButton(editor.window(), "Expect This");
        editor.press("Ctrl+S");
        const ProgramRun passed = runProgram("footlight", {"test", game.path()});
        QCOMPARE(passed.status, 0);
        VERIFY_CONTAINS(passed.out, "run");

        const std::string take = game.texts().at("takes/run.json");
        const GameOnDisk unmended(jumpGame());
        unmended.write("takes/run.json", take);
        const ProgramRun failed = runProgram("footlight", {"test", unmended.path()});
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.out + failed.errors, "expected hero.x == 80, but found hero.x = 37");
    }
};

FOOTLIGHT_TEST(RewindTest)
#include "rewind_test.moc"
