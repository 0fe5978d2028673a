#include "editor/preview/game_screen.h"
#include "editor/preview/preview.h"
#include "editor/ui/widgets/pixel_canvas.h"
#include "editor/ui/window/workspace_tabs.h"
#include "engine/sim/replay.h"
#include "tests/editor/preview/jump_game.h"
#include "tests/workflows/driver.h"

#include <QDockWidget>
#include <QMimeData>

using namespace footlight;
using namespace footlight::test;

namespace {

const ItemRef road{FileKind::Scene, "road"};
/// What a screen of 1366x768 leaves a window.
constexpr QSize laptop(1366, 748);

GameScreen* screenOf(Driver& editor) {
    return find<GameScreen>(editor.window());
}

int scaleOf(Driver& editor) {
    return (screenOf(editor)->toWidget({10, 0}) - screenOf(editor)->toWidget({0, 0})).x() / 10;
}

bool isOnStage(Driver& editor) {
    return editor.workbench().tabs().isAncestorOf(screenOf(editor));
}

void settleLayout() {
    QTest::qWait(20);
}

/// The jump game, paused at tick 20, where the hero is at 20, 92 and the crate at 44, 92.
struct PausedGame {
    GameOnDisk disk;
    Driver editor{disk.path()};
    Preview& preview = *editor.window()->findChild<Preview*>();

    explicit PausedGame(const Texts& texts = jumpGame()) : disk(texts) {
        editor.press("F5, F7");
        preview.seek(0);
        while (preview.playback()->world().tick() < 20)
            editor.press("F10");
    }

    double number(std::string_view code) {
        waitUntil([this] { return !preview.isCatchingUp(); }, "the replay");
        return valueOf(evaluate(preview.playback()->world(), code)).number;
    }
    const Json& placed(std::size_t index) { return editor.document().json("scenes/road.json")["players"][index]; }
    void drag(Point from, Point to) {
        GameScreen* screen = screenOf(editor);
        test::drag(screen, screen->toWidget(from), screen->toWidget(to));
    }
    void beginDrag(Point from, Point to) {
        GameScreen* screen = screenOf(editor);
        QTest::mousePress(screen, Qt::LeftButton, {}, screen->toWidget(from));
        const QPoint point = screen->toWidget(to);
        QMouseEvent move(QEvent::MouseMove, point, screen->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(screen, &move);
    }
};

Texts jumpGameWith(const std::string& players, const std::string& more = {}) {
    Texts texts = jumpGame();
    texts["roles/crate.json"] = R"({"sprite": "crate"})";
    texts["scenes/road.json"] = R"({"players": [)" + players + "]" + more + "}";
    return texts;
}

} // namespace

class PlayingInTheMiddleTest : public QObject {
    Q_OBJECT

private slots:
    void aSamplePlaysInItsStagesPlaceAsLargeAsFits_data() {
        QTest::addColumn<QSize>("window");
        QTest::addColumn<int>("scale");
        QTest::newRow("smallest") << QSize(1280, 720) << 2;
        QTest::newRow("laptop") << laptop << 2;
        QTest::newRow("desktop") << QSize(1920, 1040) << 3;
    }

    void aSamplePlaysInItsStagesPlaceAsLargeAsFits() {
        QFETCH(QSize, window);
        QFETCH(int, scale);
        Driver editor;
        editor.window()->resize(window);
        clickButton(editor.window(), "skater");
        settleLayout();
        QVERIFY(isOnStage(editor) && screenOf(editor)->hasFocus() && !editor.workspace()->isVisible());
        QCOMPARE(scaleOf(editor), scale);
        const QRect place = screenOf(editor)->geometry();
        editor.press("F7");
        settleLayout();
        QCOMPARE(screenOf(editor)->geometry(), place);
        editor.press("F8");
        QVERIFY(editor.canvas()->hasFocus() && !editor.window()->findChild<GameScreen*>()->isVisible());
    }

    void keysForTheGameAreNoCommandsOfTheStage() {
        PausedGame game;
        click(screenOf(game.editor), screenOf(game.editor)->toWidget({48, 96}));
        game.editor.press("X, Del, Right, A");
        QVERIFY(!game.editor.document().isModified() && !QApplication::activePopupWidget());
    }

    void cuesAndPaintingKeepMostOfTheirRoomAndGetAllOfItBack() {
        Driver editor;
        editor.window()->resize(laptop);
        clickButton(editor.window(), "skater");
        editor.press("F8");
        settleLayout();
        const QDockWidget* cast = editor.workbench().panel(PanelId::Cast);
        const QSize castSize = cast->size();
        for (const ViewId view : {ViewId::Cues, ViewId::Paint}) {
            editor.studio().navigation().open(
                view == ViewId::Cues ? ItemRef{FileKind::Scene, "pond"} : ItemRef{FileKind::Sprite, "cast"}, view);
            settleLayout();
            const QWidget* work = editor.workspace();
            const QSize whole = work->size();
            editor.press("F5");
            settleLayout();
            QVERIFY(work->isVisible() && !isOnStage(editor) && screenOf(editor)->hasFocus());
            QCOMPARE(scaleOf(editor), 1);
            QCOMPARE(work->height(), whole.height());
            QVERIFY(work->width() > 0.85 * whole.width());

            editor.press("F7");
            QTRY_VERIFY(editor.workbench().panel(PanelId::Timeline)->isVisible());
            editor.press("F4");
            QVERIFY(isOnStage(editor));
            editor.press("F4");
            QVERIFY(work->isVisible() && !isOnStage(editor));
            editor.press("F8");
            QTRY_COMPARE(work->size(), whole);
            editor.press("Ctrl+W");
            QTRY_COMPARE(cast->width(), castSize.width());
            QVERIFY(std::abs(cast->height() - castSize.height()) < 8);
            QVERIFY(isInView(cast) && isInView(editor.workbench().panel(PanelId::Inspector)));
        }
    }

    void noPanelShrinksFromRunToRun() {
        const GameOnDisk game(jumpGame());
        Driver editor(game.path());
        const QDockWidget* cast = editor.workbench().panel(PanelId::Cast);
        settleLayout();
        const QSize size = cast->size();
        for (int run = 0; run < 4; ++run) {
            editor.press("F5");
            editor.open({FileKind::Role, "hero"});
            editor.press(run % 2 == 0 ? "F8, Ctrl+W" : "F7, Ctrl+W, F8");
            settleLayout();
        }
        QCOMPARE(cast->width(), size.width());
        QVERIFY2(std::abs(cast->height() - size.height()) < 8, qPrintable(QString::number(cast->height())));
    }

    void aFloatingPreviewKeepsTheGameUntilItIsMadeLarge() {
        PausedGame game;
        Driver& editor = game.editor;
        const QDockWidget* cast = editor.workbench().panel(PanelId::Cast);
        QDockWidget* preview = editor.workbench().panel(PanelId::Preview);
        const int width = cast->width();
        for (const bool isDockedByHand : {true, false}) {
            editor.press("F4");
            preview->setFloating(true);
            QTRY_COMPARE(cast->width(), width);
            QVERIFY(!isOnStage(editor) && editor.canvas()->isVisible());
            if (isDockedByHand)
                preview->setFloating(false);
            editor.press("F4");
            QVERIFY(isOnStage(editor));
            QTRY_COMPARE(cast->width(), width);
            QVERIFY(isInView(cast));
        }
    }

    void playingFromAPageGoesToTheStageAndStoppingComesBack() {
        const GameOnDisk game(jumpGame());
        Driver editor(game.path());
        editor.studio().navigation().open({}, ViewId::Settings);
        const QWidget* page = editor.workspace();
        editor.press("F5");
        QVERIFY(isOnStage(editor));
        editor.press("F8");
        QCOMPARE(editor.workspace(), page);
    }

    void theStageComesBackWheneverItIsNeeded() {
        PausedGame game;
        Driver& editor = game.editor;
        const QSize castSize = editor.workbench().panel(PanelId::Cast)->size();
        clickButton(editor.window(), "Show the Stage");
        QVERIFY(!isOnStage(editor) && editor.canvas()->hasFocus());
        editor.press("F4");
        QVERIFY(isOnStage(editor));
        QTRY_COMPARE(editor.workbench().panel(PanelId::Cast)->size(), castSize);

        editor.studio().navigation().pickPoint(this, [](Point) {});
        editor.clickPixel({5, 5});
        QVERIFY(isOnStage(editor));

        editor.open({FileKind::Scene, "night"});
        QVERIFY(!isOnStage(editor) && editor.canvas()->isVisible());
        editor.open(road);
        QVERIFY(isOnStage(editor) && screenOf(editor)->hasFocus());

        const ItemRef crate{FileKind::Sprite, "crate"};
        const std::unique_ptr<QMimeData> data(toMimeData({&crate, 1}));
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(screenOf(editor), &enter);
        editor.dropItem(crate, {100, 50});
        QCOMPARE(game.placed(2)["sprite"].text, "crate");
        QCOMPARE(game.number(game.placed(2)["name"].text + ".x"), game.placed(2)["x"].number);

        editor.press("F4, Ctrl+W");
        QVERIFY(screenOf(editor)->isVisible() && game.preview.playback());
    }

    void draggingAPlayerIsAnEditThatTheRunShows() {
        PausedGame game;
        game.drag({48, 96}, {108, 76});
        QCOMPARE(game.placed(1)["x"].number, 104);
        QCOMPARE(game.placed(1)["y"].number, 72);
        QCOMPARE(game.number("crate.x + tick"), 124);
        QCOMPARE(screenOf(game.editor)->frame().at({105, 73}).rgb(), 0x00ff00U);
        QVERIFY(isOnStage(game.editor) && isInView(game.editor.workbench().panel(PanelId::Inspector)));

        game.drag({24, 96}, {34, 96});
        QCOMPARE(game.placed(0)["x"].number, 10);
        QCOMPARE(game.number("hero.x"), 30);
        VERIFY_CONTAINS(game.editor.status(), "where 'hero' starts");

        game.editor.press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(game.number("crate.x + hero.x"), 64);
        QVERIFY(!game.editor.document().isModified() && isOnStage(game.editor));
    }

    void aDragInAZoomedSceneGoesByItsPixelsAndTakesThePathAlong() {
        PausedGame game(jumpGameWith(R"({"name": "box", "role": "crate", "x": 8, "y": 8, "vars": {"path": [[8, 8]]}})",
                                     R"(, "camera": {"zoom": 2})"));
        game.drag({20, 20}, {60, 20});
        QCOMPARE(game.number("box.x"), 28);
        QCOMPARE(game.placed(0)["vars"]["path"][0][0].number, 28);
    }

    void aDragThatComesToNothingSaysWhy() {
        PausedGame game(jumpGameWith(R"j({"name": "fixed", "role": "crate", "editor": {"locked": true}},
                                         {"name": "homing", "role": "crate", "machine": {"enter": ["x = 80", "y = 0"]}})j",
                                     R"j(, "machine": {"enter": ["spawn('crate', 40, 40)"]})j"));
        game.drag({44, 44}, {64, 64});
        VERIFY_CONTAINS(game.editor.status(), "A cue made 'crate'");
        game.drag({4, 4}, {24, 24});
        VERIFY_CONTAINS(game.editor.status(), "locked");
        QVERIFY(!game.editor.document().isModified());
        game.drag({84, 4}, {104, 24});
        QCOMPARE(game.number("homing.x"), 80);
        VERIFY_CONTAINS(game.editor.status(), "back where it was");
    }

    void aDragShowsAGhostAndCanBeCancelled() {
        PausedGame game;
        GameScreen* screen = screenOf(game.editor);
        game.beginDrag({48, 96}, {108, 36});
        QVERIFY(screen->frame().at({108, 36}).g > 100);
        game.editor.press("Esc");
        QCOMPARE(screen->frame().at({108, 36}).g, 0);
        QTest::mouseRelease(screen, Qt::LeftButton);

        game.beginDrag({48, 96}, {108, 36});
        game.disk.write("scenes/night.json", "{}");
        game.editor.document().reload();
        QTest::mouseRelease(screen, Qt::LeftButton);
        VERIFY_CONTAINS(game.editor.status(), "Another program changed scenes/night.json");
        QCOMPARE(game.placed(1)["x"].number, 44);
    }

    void aDragOnTheStageThatAnotherProgramCancelsSaysSo() {
        const GameOnDisk game(jumpGame());
        Driver editor(game.path());
        QTest::mousePress(editor.canvas(), Qt::LeftButton, {}, editor.pointOf({48, 96}));
        game.write("scenes/night.json", "{}");
        editor.document().reload();
        VERIFY_CONTAINS(editor.status(), "Another program changed scenes/night.json");
        QTest::mouseRelease(editor.canvas(), Qt::LeftButton);
    }
};

FOOTLIGHT_TEST(PlayingInTheMiddleTest)
#include "playing_in_the_middle_test.moc"
