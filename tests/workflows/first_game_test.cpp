#include "editor/preview/game_screen.h"
#include "editor/ui/conversions.h"
#include "engine/draw/frame.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/system.h"
#include "tests/workflows/driver.h"

#include <QLabel>
#include <QLineEdit>

using namespace footlight;
using namespace footlight::test;

namespace {

const ItemRef hero{FileKind::Sprite, "hero"};
const ItemRef mainScene{FileKind::Scene, "main"};
constexpr Rect door{280, 100, 20, 40};

const Json& sceneOf(Driver& editor) {
    return editor.document().json("scenes/main.json");
}

/// Plays from the start, pauses, and steps to a tick. The frame has no ghosts in it.
Frame previewAt(Driver& editor, int tick) {
    if (editor.studio().actions().find("play.trails")->isChecked())
        editor.run("play.trails");
    editor.press("F8, F5");
    require(editor.studio().debugging().liveWorld(), "the game does not play");
    editor.press("F7");
    while (editor.studio().debugging().liveWorld()->tick() != tick)
        editor.press(editor.studio().debugging().liveWorld()->tick() < tick ? "F10" : "Ctrl+F10");
    return find<GameScreen>(editor.window())->frame();
}

} // namespace

/// The main job, from an empty window to an exported program. Each step goes on from the one before.
class FirstGameTest : public QObject {
    Q_OBJECT

    GameOnDisk home_{{}};
    std::unique_ptr<Driver> editor_;
    Color ink_;

private slots:
    void cleanupTestCase() { editor_.reset(); }

    void makeAGameAndPaintASprite() {
        editor_ = std::make_unique<Driver>();
        Driver& editor = *editor_;
        editor.newGame(home_.beside("doorway"));
        editor.newItem(FileKind::Sprite, "hero");
        editor.press("U");
        editor.dragPixels({0, 0}, {15, 15});
        editor.press("G");
        editor.clickPixel({8, 8});
        editor.shoot("painted");
        const SharedImage painted = valueOf(editor.document().image("sprites/hero.png"));
        QVERIFY(std::ranges::count(painted->pixels, 0) == 0);
        ink_ = painted->colorAt({8, 8});
    }

    void importABackground() {
        Driver& editor = *editor_;
        withDialog([&] { editor.dropFiles({sourceFolder() / "samples/skater/backgrounds/pond.pcx"}); },
                   [&](QWidget*) { editor.press("Return"); });
        const ItemRef pond{FileKind::Background, "pond"};
        waitUntil([&] { return pond.in(editor.document().project()); }, "the background");
        editor.open(mainScene);
        editor.dropItem(pond, {10, 10});
        QCOMPARE(sceneOf(editor)["background"].text, "pond");
    }

    void placeTwoPlayersSwapThemAndDrawAPortal() {
        Driver& editor = *editor_;
        editor.dropItem(hero, {220, 120});
        editor.dropItem(hero, {250, 130});
        QCOMPARE(sceneOf(editor)["players"][0]["name"].text, "hero");
        editor.clickPixel({220, 120});
        editor.press("Home");
        QCOMPARE(sceneOf(editor)["players"][1]["name"].text, "hero");
        editor.press("O");
        editor.dragPixels(door.corner(), {door.right(), door.bottom()});
        editor.shoot("staged");
        QCOMPARE(sceneOf(editor)["portals"].items.size(), 1);
    }

    void typeACue() {
        Driver& editor = *editor_;
        editor.open(mainScene, "Cues");
        editor.press("Ctrl+2, Ctrl+Home, Right");
        editor.type("\"machine\": {\"cues\": [{\"on\": \"after 1\", \"do\": [\"hero.vx = 4\"]}]},");
        editor.shoot("cued");
        QVERIFY2(editor.document().isPlayable(), qPrintable(toQt(editor.document().text("scenes/main.json"))));
    }

    void previewSaveReopenAndExport() {
        Driver& editor = *editor_;
        const int startX = sceneOf(editor)["players"][1]["x"].integerOr(0) - 8; // Its origin is its middle.
        const int y = sceneOf(editor)["players"][1]["y"].integerOr(0) + 2;
        const Json& rect = sceneOf(editor)["portals"][0]["rect"];
        const int edge = rect[0].integerOr(0) + rect[2].integerOr(0);
        const int halfway = (edge - 8 - startX) / 4;
        const Frame shown = previewAt(editor, halfway);
        editor.shoot("previewed");
        QVERIFY(shown.at({edge - 1, y}) == ink_);
        QVERIFY(shown.at({edge, y}) != ink_);
        QVERIFY(previewAt(editor, halfway + 4).at({edge - 1, y}) != ink_);

        editor.press("Ctrl+S, Ctrl+Shift+W");
        waitUntil([&] { return !editor.window()->workbench(); }, "the welcome page");
        clickButton(editor.window(), "doorway");
        QVERIFY(previewAt(editor, halfway) == shown);

        if (isWindows)
            QSKIP("only on Linux can export fall back on the player as it is built");
        withDialog([&] { editor.press("Ctrl+E"); },
                   [&](QWidget* dialog) {
                       clickButton(dialog, "linux");
                       fillIn(find<QLineEdit>(dialog, "output"), toQt(home_.beside("out")));
                       waitUntil([&] { return find<QLabel>(dialog, "status")->text().contains("Exported"); },
                                 "the export");
                       editor.press("Esc");
                   });
        const ProgramRun played =
            runProgram(home_.beside("out/doorway"),
                       {"--headless", "--ticks", std::to_string(halfway), "--screenshot", home_.beside("last.png")});
        QVERIFY2(played.status == 0, qPrintable(played.errors));
        QCOMPARE(QImage(toQt(home_.beside("last.png"))).convertToFormat(QImage::Format_RGBX8888), viewOf(shown));
    }
};

FOOTLIGHT_TEST(FirstGameTest)
#include "first_game_test.moc"
