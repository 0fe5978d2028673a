// A game that is too large to check between an edit and its painting.

#include "editor/cues/text/view.h"
#include "editor/cues/workspace.h"
#include "editor/preview/preview.h"
#include "engine/sim/replay.h"
#include "tests/editor/preview/jump_game.h"
#include "tests/workflows/driver.h"

#include <QDockWidget>
#include <QSignalSpy>

using namespace footlight;
using namespace footlight::test;

namespace {

Texts largeGame() {
    Texts texts = jumpGame();
    texts["scenes/night.json"] += std::string(200'000, ' ');
    return texts;
}

} // namespace

class LargeGameTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsEditsOnceTheyAreChecked() {
        const GameOnDisk game(largeGame());
        Driver editor(game.path());
        const Preview& preview = *editor.window()->findChild<Preview*>();
        const auto crateX = [&] {
            waitUntil([&] { return !preview.isCatchingUp(); }, "the replay");
            return valueOf(evaluate(preview.playback()->world(), "crate.x")).number;
        };
        editor.press("F5");
        editor.press("F7, F4");
        editor.clickPixel({47, 95});
        for (int nudge = 0; nudge < 3; ++nudge)
            editor.press("Right");
        QCOMPARE(crateX(), 47);
        editor.press("Ctrl+Z");
        QCOMPARE(crateX(), 44);
    }

    void problemsStayShownWhileTheGameIsCheckedAgain() {
        const GameOnDisk game(largeGame());
        Driver editor(game.path());
        const QDockWidget* dock = editor.workbench().panel(PanelId::Problems);
        QTRY_COMPARE(dock->windowTitle(), "Problems (1)");
        editor.open({FileKind::Role, "hero"});
        auto* cues = find<CueWorkspace>(editor.window());
        cues->showView(CueWorkspace::View::Text);
        TextView& text = cues->text();
        const auto typeAfter = [&](const char* place, const char* keys) {
            text.moveCursor(QTextCursor::Start);
            text.find(place);
            text.moveCursor(QTextCursor::Right);
            QTest::keyClicks(&text, keys);
        };
        const auto errors = [&] {
            QStringList marked;
            for (const CodeEdit::Problem& problem : text.problems()) {
                if (problem.isError)
                    marked << text.toPlainText().sliced(problem.begin, problem.end - problem.begin);
            }
            return marked;
        };

        // The message that nobody hears is a warning, and those wait until there are no errors.
        typeAfter("game.jumps", "q");
        typeAfter("game.crashes", "q");
        const QStringList both{"crashesq", "jumpsq"};
        QTRY_COMPARE(errors(), both);
        QTRY_COMPARE(dock->windowTitle(), "Problems (2)");

        const QSignalSpy retitled(dock, &QWidget::windowTitleChanged);
        typeAfter("0.25", "11");
        QVERIFY(!editor.document().checkSoon());
        emit cues->machine().problemsChanged();
        QCOMPARE(errors(), both);
        QTRY_VERIFY(editor.document().checkSoon());
        QCOMPARE(errors(), both);
        QVERIFY(retitled.empty());

        for (int step = 0; step < 3; ++step)
            editor.press("Ctrl+Z");
        QTRY_COMPARE(errors(), QStringList());
        QTRY_COMPARE(dock->windowTitle(), "Problems (1)");
    }
};

FOOTLIGHT_TEST(LargeGameTest)
#include "large_game_test.moc"
