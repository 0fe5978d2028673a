// Follows each tutorial with mouse and keys, clicking where its card points. With FOOTLIGHT_WRITE_PICTURES set, it also
// writes docs/images.

#include "editor/app/tutorial/pointer_ring.h"
#include "editor/app/tutorial/tutorial_card.h"
#include "editor/export/runtimes.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/preview/game_screen.h"
#include "editor/preview/timeline_view.h"
#include "editor/stage/canvas/stage_canvas.h"
#include "editor/stage/sequence/track_rows.h"
#include "editor/ui/conversions.h"
#include "editor/ui/window/workspace_tabs.h"
#include "engine/project/package.h"
#include "engine/sim/replay.h"
#include "tests/support/games.h"
#include "tests/workflows/driver.h"

#include <QDockWidget>
#include <QLabel>
#include <QTabBar>
#include <QTreeWidget>

using namespace footlight;
using namespace footlight::test;

namespace {

/// Where Add Player puts one, if the pointer is not on the stage.
constexpr Point middle{160, 120};

/// With 256 colours, which makes a screenshot a third of the size.
void savePicture(const QImage& shot, const std::string& name) {
    const QImage rgba = shot.convertToFormat(QImage::Format_RGBA8888);
    const Image full{fromQt(rgba.size()), {}, {rgba.constBits(), rgba.constBits() + rgba.sizeInBytes()}};
    const Bytes png = valueOf(encodeImage(paint::reduceColors(full, {.colors = 256}).value(), ImageFormat::Png));
    valueOf(writeFile(sourceFolder() / "docs/images" / (name + ".png"), png));
}

GameFiles packageIn(const std::string& page) {
    const QString text = toQt(page).section("type=\"application/zip\">", 1).section('<', 0, 0);
    const QByteArray zip = QByteArray::fromBase64(text.toLatin1());
    return valueOf(openPackage(share(Bytes(zip.begin(), zip.end()))));
}

/// Someone who does what the card says.
class Pupil : public Driver {
public:
    void begin(const QString& lesson) { clickButton(window(), "tutorial " + lesson); }

    tutorial::TutorialCard& card() { return *find<tutorial::TutorialCard>(window()); }
    QString instruction() { return find<QLabel>(window(), "tutorial step")->text(); }

    void awaitStep(const QString& words) {
        require(QTest::qWaitFor([&] { return instruction().contains(words); }),
                "the card does not come to '" + words + "', but says: " + instruction());
    }

    /// The card must not go on by itself.
    void stayAt(const QString& words) {
        QTest::qWait(300);
        require(instruction().contains(words), "the card has left '" + words + "' for: " + instruction());
    }

    /// Waits until the ring is round the control of this name, or round a row of it, and clicks within the ring.
    void follow(const QString& name) {
        QWidget* under = nullptr;
        const auto* ring = find<tutorial::PointerRing>(window());
        const auto isThere = [&] {
            under = ring->isVisible() ? workbench().childAt(ring->surrounded().center()) : nullptr;
            for (const QWidget* widget = under; widget; widget = widget->parentWidget()) {
                if (isCalled(widget, name))
                    return true;
            }
            return false;
        };
        require(QTest::qWaitFor(isThere), "the card does not point at '" + name + "' for: " + instruction());
        const QRect control = ring->surrounded();
        require(!ring->mask().translated(ring->pos()).intersects(control), "the ring covers " + name);
        require(!QRect(card().mapTo(&workbench(), QPoint()), card().size()).intersects(control),
                "the card hides " + name);
        click(under, under->mapFrom(&workbench(), control.center()));
    }

    void pick(const QString& control, const QString& choice) {
        follow(control);
        type(choice + '\n');
    }

    void returnToStage() {
        const auto* ring = find<tutorial::PointerRing>(window());
        QTabBar* tabs = workbench().tabs().tabBar();
        const QRect tab = tabs->tabRect(0);
        waitUntil([&] { return ring->surrounded().contains(tabs->mapTo(&workbench(), tab.center())); },
                  "the tab's ring");
        click(tabs, tab.center());
    }

    void chooseBackdrop(const QString& name) {
        awaitStep("<b>" + name + "</b>");
        pick("background", name);
    }

    /// Drags the selected player by its middle.
    void moveTo(Point place) {
        const SceneObject object = studio().selection().objects().at(0);
        const World staged = World::staged(document().stagedGame("main"), SceneId::at(0));
        const PlayerId player = staged.find(valueAt(document().json("scenes/main.json"), object.path())["name"].text);
        dragPixels(staged.middleOfPicture(player), place);
    }

    void addPlayer(const QString& name, Point place = middle) {
        awaitStep("<b>" + name + "</b>");
        pick("Add Player…", name);
        if (place != middle)
            moveTo(place);
    }

    void addBehaviour(const QString& name) {
        awaitStep("<b>" + name + "</b>");
        pick("add behaviour", name);
    }

    void pickLibrarySound(const QString& control, const QString& name) {
        withDialog([&] { pick(control, "Sound from the Library"); },
                   [&](QWidget* dialog) {
                       auto* sounds = find<QTreeWidget>(dialog);
                       click(sounds->viewport(), pointOfRow(sounds, name));
                       clickButton(dialog, "Add");
                   });
    }

    bool holds(std::string_view code) {
        return valueOf(evaluate(*studio().debugging().liveWorld(), code)).booleanOr(false);
    }

    /// The run is stepped, so that each key comes at the same tick on any machine.
    void startPaused() {
        awaitStep("<b>Play</b>");
        follow("Play");
        QTest::keyClick(find<GameScreen>(window()), Qt::Key_F7);
    }

    void stepUntil(const std::function<bool()>& isReached, std::initializer_list<Qt::Key> held = {}) {
        auto* screen = find<GameScreen>(window());
        for (const Qt::Key key : held)
            QTest::keyPress(screen, key);
        for (int steps = 0; !isReached(); ++steps) {
            require(steps < 900, "the run does not get there");
            QTest::keyClick(screen, Qt::Key_F10);
        }
        for (const Qt::Key key : held)
            QTest::keyRelease(screen, key);
    }
    void stepUntil(const char* code, std::initializer_list<Qt::Key> held = {}) {
        stepUntil([&] { return holds(code); }, held);
    }

    void finish(std::initializer_list<Qt::Key> held = {}) {
        stepUntil([&shown = card()] { return shown.isAtEnd(); }, held);
        for (const Diagnostic& problem : document().problems())
            require(false, toQt(toText(problem)));
    }

    /// Leaves the dialog as it comes up, but for the place.
    void exportTo(const std::filesystem::path& page) {
        withDialog([&] { follow("Export…"); },
                   [&](QWidget* dialog) {
                       fillIn(find<QLineEdit>(dialog, "output"), toQt(page));
                       waitUntil([&] { return find<QLabel>(dialog, "status")->text().contains("Exported"); },
                                 "the export");
                       press("Esc");
                   });
    }

    void lookAtExport() {
        withDialog([&] { follow("Export…"); }, [&](QWidget*) { press("Esc"); });
    }

    void illustrate(const std::string& name) {
        if (!qEnvironmentVariableIsSet("FOOTLIGHT_WRITE_PICTURES"))
            return;
        studio().showStatus({});
        // Problems are listed a moment after the last edit.
        QTest::qWait(400);
        savePicture(picture(), name);
    }
};

} // namespace

class TutorialTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstGame() {
        Pupil pupil;
        pupil.begin("first_game");
        pupil.chooseBackdrop("night");
        pupil.addPlayer("hero", {60, 190});
        pupil.addBehaviour("top_down");
        pupil.stayAt("stay_on_screen");
        pupil.illustrate("tutorial-card");
        pupil.addBehaviour("stay_on_screen");
        pupil.startPaused();
        pupil.stepUntil("hero.x > 100", {Qt::Key_Right});
        pupil.follow("Stop");
        pupil.addPlayer("score", {24, 14});
        pupil.addPlayer("sweet", {130, 194});

        pupil.awaitStep("When I touch hero");
        pupil.follow("open cue");
        pupil.pick("Add a Rule", "When I touch hero");
        pupil.awaitStep("<b>Play a sound</b>");
        pupil.pick("Add action: Do", "Play a sound");
        pupil.awaitStep("<b>coin</b>");
        pupil.pickLibrarySound("Sound", "coin");
        pupil.awaitStep("Add to score");
        pupil.pick("Add action: Do", "Add to score");
        pupil.awaitStep("remove me");
        pupil.illustrate("tutorial-rule");
        pupil.pick("Add action: Do", "Remove me");

        pupil.awaitStep("Ctrl+D");
        pupil.returnToStage();
        for (const Point place : {Point{200, 170}, {250, 215}}) {
            pupil.stayAt("Ctrl+D");
            pupil.clickPixel({130, 194});
            pupil.press("Ctrl+D");
            pupil.moveTo(place);
        }
        pupil.addPlayer("ghost", {300, 20});
        pupil.addBehaviour("chase");
        pupil.awaitStep("<b>Sight</b>");
        pupil.follow("chase_sight");
        pupil.press("Ctrl+A");
        pupil.type("400\n");
        pupil.awaitStep("<b>health</b>");
        pupil.follow("Cast, from front to back");
        pupil.addBehaviour("health");

        pupil.startPaused();
        pupil.stepUntil("game.score == 1", {Qt::Key_Right});
        QCOMPARE(pupil.studio().debugging().liveWorld()->report().sounds.size(), 1);
        QVERIFY(pupil.holds("not exists(sweet)"));
        pupil.finish();
        QVERIFY(pupil.holds("hero.health == 2 and hero.x < 140"));

        if (!findRuntime(ExportTarget::Web, installationFolder()))
            QSKIP("The web player is not built.");
        const GameOnDisk elsewhere(Texts{});
        pupil.exportTo(elsewhere.beside("boo.html"));
        QCOMPARE(textsOf(packageIn(textAt(elsewhere.beside("boo.html")))), textsOf(pupil.document().files()));
    }

    void thePlatformer() {
        Pupil pupil;
        pupil.begin("platformer");
        pupil.chooseBackdrop("hills");
        pupil.follow("Rectangle of Tiles");
        pupil.pick("add tile layer", "ground");
        pupil.awaitStep("long floor");
        // The tile palette is a canvas too.
        auto* stage = find<StageCanvas>(pupil.workspace());
        const QRect floor = stage->toWidget(Rect(4, 196, 312, 24)).toRect();
        drag(stage, floor.topLeft(), floor.bottomRight());
        pupil.addPlayer("hero", {60, 150});
        pupil.addBehaviour("platformer");
        pupil.addBehaviour("act");
        pupil.addPlayer("coin", {240, 180});
        pupil.addBehaviour("pick_up");
        pupil.awaitStep("<b>Sound</b>");
        pupil.pickLibrarySound("pick_up_sound", "coin");
        pupil.addPlayer("score", {24, 14});
        pupil.addPlayer("flag", {290, 176});
        pupil.addBehaviour("goal");
        pupil.startPaused();
        pupil.stepUntil("hero.on_floor");
        pupil.finish({Qt::Key_Right});
        QVERIFY(pupil.holds("hero.y == 192 and hero.animation == 'walk' and game.score == 1 and flag.speaking()"));
        pupil.lookAtExport();
    }

    void theCartoon() {
        Pupil pupil;
        pupil.begin("cartoon");
        pupil.chooseBackdrop("hills");
        pupil.addPlayer("cat", {40, 200});
        pupil.awaitStep("New Sequence");
        QTimer choice;
        choice.callOnTimeout([&] {
            if (QApplication::activePopupWidget())
                chooseFromOpenMenu("New Sequence");
        });
        choice.start(1);
        pupil.follow("Sequences");
        pupil.awaitStep("ruler");
        choice.stop();
        auto* tracks = find<TrackRows>(pupil.workspace());
        click(tracks, {qRound(tracks->xOf(120)), 8});
        pupil.stayAt("ruler");
        pupil.moveTo({200, 200});
        pupil.pick("Say", "Miaow");
        pupil.awaitStep("Plays at the start");
        pupil.follow("sequence starts");
        pupil.startPaused();
        pupil.finish();
        QVERIFY(pupil.holds("cat.speaking() and cat.x > 190"));
        pupil.lookAtExport();
    }

    void theStory() {
        Pupil pupil;
        pupil.begin("story");
        pupil.chooseBackdrop("room");
        pupil.follow("open cue");
        pupil.follow("Script");
        pupil.type("Wizard: Who goes there?");
        pupil.follow("Add to the Speakers: Wizard");
        for (const char* answer : {"A friend", "Nobody"}) {
            pupil.awaitStep("Add Answer");
            pupil.follow("Add Answer");
            pupil.type(answer);
        }
        pupil.follow("Speakers");
        pupil.pick("speaker portrait", "wizard_face");
        pupil.returnToStage();
        pupil.addPlayer("wizard");
        pupil.startPaused();
        pupil.finish();
        QVERIFY(pupil.studio().debugging().liveWorld()->dialogue()->waitsForAnswer);
        pupil.lookAtExport();
    }

    void theCardGoesBackOnUndoAndCanBeSkippedOrClosed() {
        Pupil pupil;
        pupil.begin("cartoon");
        pupil.pick("background", "space");
        pupil.awaitStep("<b>cat</b>");
        pupil.press("Ctrl+Z");
        pupil.awaitStep("<b>Background</b>");
        clickButton(&pupil.card(), "Skip");
        pupil.pick("Add Player…", "robot");
        pupil.stayAt("<b>cat</b>");
        clickButton(&pupil.card(), "Close the tutorial, and keep the game");
        QTRY_VERIFY(!pupil.window()->findChild<QWidget*>("tutorial pointer"));
        QVERIFY(pupil.document().contains("sprites/robot.png"));
    }

    void theCardSpeaksAndPointsInEachLanguage() {
        for (const auto& [language, words] : {std::pair("de", "Hintergrund"), {"es", "Fondo"}}) {
            Preferences().setLanguage(language);
            Pupil pupil;
            Preferences().setLanguage({});
            pupil.begin("first_game");
            pupil.awaitStep(words);
            pupil.chooseBackdrop("night");
            pupil.awaitStep("<b>hero</b>");
        }
    }

    /// For the README: a sample, rewound to the middle of a jump.
    void showTheEditorAtWork() {
        Pupil editor;
        editor.window()->resize(1490, 800);
        clickButton(editor.window(), "platformer");
        editor.press("F8");
        editor.open({FileKind::Role, "fox"});
        editor.open({FileKind::Sprite, "fox"});
        editor.open({FileKind::Scene, "wood"});
        editor.press("F6, F7");
        editor.stepUntil("tick == 90", {Qt::Key_Right});
        editor.stepUntil("tick == 125", {Qt::Key_Right, Qt::Key_Space});
        editor.stepUntil("tick == 150", {Qt::Key_Right});
        editor.stepUntil("tick == 185", {Qt::Key_Right, Qt::Key_Space});
        editor.stepUntil("tick == 240");
        auto* timeline = find<TimelineView>(editor.window());
        drag(timeline, {qRound(timeline->xOf(240)), 30}, {qRound(timeline->xOf(104)), 30});
        auto* cast = find<QAbstractItemView>(editor.workbench().panel(PanelId::Cast));
        click(cast->viewport(), pointOfRow(cast, "fox"));
        QVERIFY(editor.holds("not fox.on_floor"));
        editor.illustrate("editor");
    }
};

FOOTLIGHT_TEST(TutorialTest)
#include "tutorial_test.moc"
