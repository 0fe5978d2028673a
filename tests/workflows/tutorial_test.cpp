// Follows docs/tutorial.md with mouse and keys. With FOOTLIGHT_WRITE_PICTURES set, it also writes docs/images.

#include "editor/cues/diagram/view.h"
#include "editor/cues/open_machine.h"
#include "editor/export/runtimes.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/preview/game_screen.h"
#include "editor/preview/preview.h"
#include "editor/preview/timeline_view.h"
#include "editor/ui/conversions.h"
#include "engine/sim/replay.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/workflows/driver.h"

#include <QDockWidget>
#include <QLineEdit>

using namespace footlight;
using namespace footlight::test;

namespace {

const ItemRef mainScene{FileKind::Scene, "main"};
constexpr Point heroAt{60, 170};
constexpr Point sweetAt{160, 170};
constexpr Point ghostAt{260, 60};

/// Entries of a new sprite's palette.
enum class Paint { Black = 1, White = 7, Orange = 17, Green = 22, Pink = 30 };

QString page() {
    return toQt(textAt(sourceFolder() / "docs/tutorial.md")).simplified();
}

/// Each gives its text back once it has found it on the page, so that the page and the steps cannot drift apart.
QString typed(const QString& code) {
    require(page().contains('`' + code + '`'), "the tutorial does not say to type " + code);
    return code;
}
QString named(const QString& control) {
    require(page().contains("**" + QString(control).remove(u'…') + "**"), "the tutorial does not name " + control);
    return control;
}

/// With 256 colours, which makes a screenshot a third of the size.
void savePicture(const QImage& shot, const std::string& name) {
    const QImage rgba = shot.convertToFormat(QImage::Format_RGBA8888);
    const Image full{fromQt(rgba.size()), {}, {rgba.constBits(), rgba.constBits() + rgba.sizeInBytes()}};
    const Bytes png = valueOf(encodeImage(paint::reduceColors(full, {.colors = 256}).value(), ImageFormat::Png));
    valueOf(writeFile(sourceFolder() / "docs/images" / (name + ".png"), png));
}

} // namespace

/// Each step goes on from the one before.
class TutorialTest : public QObject {
    Q_OBJECT

    GameOnDisk home_{{}};
    std::unique_ptr<Driver> editor_;

    void illustrate(const std::string& name) {
        if (!qEnvironmentVariableIsSet("FOOTLIGHT_WRITE_PICTURES"))
            return;
        editor_->studio().showStatus({});
        // Problems are listed a moment after the last edit.
        QTest::qWait(400);
        savePicture(editor_->picture(), name);
    }

    void dip(Paint paint) {
        auto* palette = find<QAbstractItemView>(editor_->workspace(), "palette");
        click(palette->viewport(), palette->visualRect(palette->model()->index(static_cast<int>(paint), 0)).center());
    }

    void draw(const QString& tool, Point from, Point to) {
        editor_->press(tool);
        editor_->dragPixels(from, to);
    }

    Paint paintAt(const std::string& sprite, Point pixel) {
        const SharedImage image = valueOf(editor_->document().image("sprites/" + sprite + ".png"));
        return Paint{image->pixels[pixel.y * image->size.width + pixel.x]};
    }

    void openCuesOf(Point player) {
        editor_->open(mainScene);
        editor_->clickPixel(player);
        clickButton(editor_->panel(PanelId::Inspector), named("Cues"));
    }

    void addAction(const QString& list, const QString& code) {
        clickButton(editor_->workspace(), "Add action: " + named(list));
        editor_->type(typed(code) + '\n');
    }

    DiagramView* diagram() { return find<DiagramView>(editor_->workspace()); }

    QRect boxOf(std::string_view state) {
        const ChartStateId id = diagram()->machine().chart().find(state);
        require(static_cast<bool>(id), "there is no state " + toQt(state));
        return diagram()->toWidget(diagram()->chartLayout()[id].box).toRect();
    }
    QPoint titleOf(std::string_view state) { return boxOf(state).topLeft() + QPoint(boxOf(state).width() / 2, 16); }
    QPoint edgeOf(std::string_view state) { return {boxOf(state).center().x(), boxOf(state).bottom() - 1}; }

    const Preview& preview() { return *editor_->window()->findChild<Preview*>(); }
    int tick() { return preview().playback()->world().tick(); }
    bool holds(std::string_view code) {
        return valueOf(evaluate(preview().playback()->world(), code)).booleanOr(false);
    }

    /// The run is stepped, so that each key comes at the same tick on any machine.
    void startPaused() {
        QTest::keyClick(keyboardTarget(editor_->window()), Qt::Key_F5);
        QTest::keyClick(editor_->window()->focusWidget(), Qt::Key_F7);
    }

    void stepUntil(std::string_view code, std::initializer_list<Qt::Key> held = {}) {
        auto* screen = find<GameScreen>(editor_->window());
        for (const Qt::Key key : held)
            QTest::keyPress(screen, key);
        for (int steps = 0; !holds(code); ++steps) {
            require(steps < 600, "never came to hold: " + toQt(code));
            QTest::keyClick(screen, Qt::Key_F10);
        }
        for (const Qt::Key key : held)
            QTest::keyRelease(screen, key);
    }

    void rewindTo(int wanted) {
        auto* timeline = find<TimelineView>(editor_->window());
        drag(timeline, {qRound(timeline->xOf(tick())), 30}, {qRound(timeline->xOf(wanted)), 30});
    }

    void exportAs(const QString& target, const std::filesystem::path& output) {
        withDialog([&] { clickButton(editor_->window(), named("Export…")); },
                   [&](QWidget* dialog) {
                       clickButton(dialog, target);
                       fillIn(find<QLineEdit>(dialog, "output"), toQt(output));
                       find(dialog, target == "Package" ? "Show the Folder" : named("Open It"));
                       editor_->press("Esc");
                   });
    }

private slots:
    void cleanupTestCase() { editor_.reset(); }

    void startAGame() {
        editor_ = std::make_unique<Driver>();
        find(editor_->window(), named("New Game…"));
        editor_->newGame(home_.beside(typed("Boo").toStdString()));
        QVERIFY(editor_->workspace()->item() == mainScene);
    }

    void paintThreeSprites() {
        editor_->newItem(FileKind::Sprite, typed("hero"));
        dip(Paint::Orange);
        editor_->press("Shift+U, Shift+F");
        editor_->dragPixels({0, 3}, {15, 15});
        dip(Paint::Green);
        draw("B", {7, 3}, {9, 0});
        dip(Paint::Black);
        draw("Shift+X", {4, 7}, {5, 7});
        editor_->dragPixels({4, 8}, {5, 8});
        editor_->dragPixels({3, 11}, {5, 12});
        editor_->dragPixels({5, 12}, {7, 12});
        illustrate("tutorial-paint");
        QCOMPARE(paintAt("hero", {8, 9}), Paint::Orange);
        QCOMPARE(paintAt("hero", {11, 7}), Paint::Black);

        editor_->newItem(FileKind::Sprite, typed("ghost"));
        dip(Paint::White);
        draw("Shift+U", {1, 0}, {14, 13});
        draw("U", {1, 7}, {14, 15});
        dip(Paint::Black);
        editor_->dragPixels({4, 5}, {5, 8});
        draw("E", {3, 15}, {4, 15});
        editor_->clickPixel({7, 15});
        QCOMPARE(paintAt("ghost", {8, 11}), Paint::White);

        editor_->newItem(FileKind::Sprite, typed("sweet"));
        dip(Paint::Pink);
        draw("Shift+U", {4, 4}, {11, 11});
        draw("U", {1, 5}, {2, 10});
        editor_->dragPixels({3, 7}, {3, 8});
        QCOMPARE(paintAt("sweet", {14, 5}), Paint::Pink);
    }

    void putThemOnStage() {
        editor_->open(mainScene);
        for (const auto& [name, place] : {std::pair("hero", heroAt), {"sweet", sweetAt}, {"ghost", ghostAt}})
            editor_->dropItem({FileKind::Sprite, name}, place);
        editor_->clickPixel(heroAt);
        for (const char* behaviour : {"top_down", "wrap_around"}) {
            clickButton(editor_->panel(PanelId::Inspector), named("Add Behaviour…"));
            editor_->type(typed(behaviour) + '\n');
        }
        illustrate("tutorial-stage");
        startPaused();
        stepUntil("hero.x > 300", {Qt::Key_Left});
        QVERIFY(tick() < 70);
        editor_->press("F8");
    }

    void keepScore() {
        openCuesOf(sweetAt);
        clickButton(editor_->workspace(), "Add cue");
        editor_->type(typed("hit hero") + '\n');
        addAction("Do", "scene.score += 1");
        clickButton(editor_->workspace(), named("Add the Variable scene.score"));
        addAction("Do", "x = random(20, 300)");
        addAction("Do", "y = random(30, 220)");
        illustrate("tutorial-cue");

        editor_->open(mainScene);
        editor_->press("T");
        editor_->clickPixel({8, 8});
        editor_->type(typed("Sweets: {scene.score}") + '\n');
        editor_->press("S");
        QVERIFY2(editor_->document().isPlayable(), editor_->document().text("scenes/main.json").data());
        startPaused();
        stepUntil("scene.score == 1", {Qt::Key_Right});
        QVERIFY(holds("sweet.distance(hero) > 20"));
        editor_->press("F8");
    }

    void drawTheGhostsChart() {
        openCuesOf(ghostAt);
        doubleClick(diagram(), diagram()->rect().center());
        editor_->type(typed("lurking") + '\n');

        drag(diagram(), edgeOf("lurking"), edgeOf("lurking") + QPoint(0, 130));
        editor_->type(typed("dashing") + '\n' + typed("after 1s") + '\n');
        click(diagram(), titleOf("dashing"));
        addAction("Steps, over time", "walk_to(hero.x, hero.y, 2 + scene.score / 4)");
        drag(diagram(), edgeOf("dashing"), titleOf("lurking"));
        editor_->type(typed("done") + '\n');

        drag(diagram(), edgeOf("dashing"), edgeOf("dashing") + QPoint(0, 110));
        editor_->type(typed("gloating") + '\n' + typed("hit hero") + '\n');
        click(diagram(), titleOf("gloating"));
        for (const char* step : {"hero.remove()", "ghost.say('Boo!', 2s)", "go('main')"})
            addAction("Steps, over time", step);
        click(diagram(), titleOf("gloating"));
        editor_->press("L");
        illustrate("tutorial-chart");
        for (const Diagnostic& problem : editor_->document().problems())
            QFAIL(toText(problem).c_str());
    }

    void getCaughtAndRewind() {
        editor_->press("F5, F8");
        editor_->open(mainScene);
        startPaused();
        stepUntil("scene.score == 1", {Qt::Key_Right});
        stepUntil("ghost.speaking()");
        QVERIFY(holds("ghost.in('gloating') and not exists(hero)"));
        stepUntil("exists(hero)");
        QVERIFY(holds("scene.score == 0"));

        editor_->open(mainScene, "Cues");
        rewindTo(110);
        QVERIFY(holds("ghost.in('dashing') and scene.score == 1"));
        illustrate("tutorial-rewind");

        const int moment = tick();
        const StateChart& chart = diagram()->machine().chart();
        const ChartCueId wait = chart[chart.find("lurking")].cues.front();
        click(diagram(), diagram()->toWidget(diagram()->chartLayout().arrowOf(wait)->label).center().toPoint());
        fillIn(find(editor_->workspace(), named("Time")), typed("2s"));
        waitUntil([&] { return !preview().isCatchingUp(); }, "the replay");
        QCOMPARE(tick(), moment);
        QVERIFY(holds("ghost.in('lurking') and scene.score == 1"));
        editor_->press("F8");
    }

    void exportIt() {
        editor_->press("Ctrl+S");
        QVERIFY(!editor_->document().isModified());
        exportAs("Package", home_.beside("Boo.footlight"));
        const ProgramRun played =
            runProgram("footlight-player", {home_.beside("Boo.footlight"), "--headless", "--ticks", "600"});
        QVERIFY2(played.status == 0, qPrintable(played.errors));

        if (!findRuntime(ExportTarget::Web, installationFolder()))
            QSKIP("the web export needs './dev runtimes web'");
        exportAs(named("Web page"), home_.beside(typed("Boo.html").toStdString()));
        VERIFY_CONTAINS(toQt(textAt(home_.beside("Boo.html"))), "<title>Boo</title>");
    }

    /// For the README: a sample, rewound to the middle of a jump.
    void showTheEditorAtWork() {
        editor_.reset();
        editor_ = std::make_unique<Driver>();
        editor_->window()->resize(1490, 800);
        clickButton(editor_->window(), "platformer");
        editor_->press("F8");
        editor_->open({FileKind::Role, "fox"});
        editor_->open({FileKind::Sprite, "fox"});
        editor_->open({FileKind::Scene, "wood"});
        editor_->press("F6, F7");
        stepUntil("tick == 90", {Qt::Key_Right});
        stepUntil("tick == 125", {Qt::Key_Right, Qt::Key_Space});
        stepUntil("tick == 150", {Qt::Key_Right});
        stepUntil("tick == 185", {Qt::Key_Right, Qt::Key_Space});
        stepUntil("tick == 240");
        rewindTo(104);
        auto* cast = find<QAbstractItemView>(editor_->workbench().panel(PanelId::Cast));
        click(cast->viewport(), pointOfRow(cast, "fox"));
        QVERIFY(holds("not fox.on_floor"));
        illustrate("editor");
    }
};

FOOTLIGHT_TEST(TutorialTest)
#include "tutorial_test.moc"
