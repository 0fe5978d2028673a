#include "editor/document/rename.h"
#include "editor/preview/takes_panel.h"
#include "tests/editor/preview/bench.h"

#include <QImageReader>
#include <QSignalSpy>

using namespace footlight;
using test::Bench;
using test::itemWith;
using test::patience;

namespace {

const std::string heroFile = "roles/hero.json";
const JsonPlace downState{heroFile, {"machine", "states", 2}};

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void playsPausesStepsAndStops() {
        Bench bench;
        bench.press(Qt::Key_F5);
        QCOMPARE(bench.screen().frame().at({2, 95}).rgb(), 0xff0000U);
        QVERIFY(bench.screen().hasFocus() && bench.studio.debugging().liveWorld());
        bench.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(bench.value("game.jumps"), "1", patience);
        bench.press(Qt::Key_F7);
        const int tick = bench.world().tick();
        QTest::qWait(50);
        bench.press(Qt::Key_F10);
        QCOMPARE(bench.world().tick(), tick + 1);
        bench.press(Qt::Key_F10, Qt::ControlModifier);
        QCOMPARE(bench.world().tick(), tick);
        bench.press(Qt::Key_F8);
        QVERIFY(!bench.studio.debugging().liveWorld());

        bench.press(Qt::Key_F5);
        QCOMPARE(bench.value("game.jumps"), "1");
        bench.trigger("play.forget_saved");
        bench.studio.selection().setScene("night");
        bench.press(Qt::Key_F6);
        QCOMPARE(bench.value("game.jumps"), "0");
        QCOMPARE(bench.screen().frame().at({}).rgb(), 0x000080U);
        QVERIFY(!bench.document->isModified() && bench.disk.texts() == test::jumpGame());
    }

    void aRunKeepsItsSavedValuesThroughARename() {
        Bench bench;
        bench.press(Qt::Key_F5);
        bench.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(bench.value("game.jumps"), "1", patience);
        bench.press(Qt::Key_F8);
        bench.press(Qt::Key_F5);
        bench.press(Qt::Key_F7);
        const auto jumps = referenceAt(bench.document->compilation(), "game.json", {"saved", "jumps"});
        QVERIFY(renameEverywhere(*bench.document, jumps.value(), "leaps"));
        bench.settle();
        QCOMPARE(bench.value("game.leaps"), "1");
    }

    void ghostsFollowADragAndTheTakeHoldsTheRun() {
        Bench bench;
        bench.missTheJump();
        QCOMPARE(bench.value("hero.in('down')"), "true");
        bench.clickTimeline(20);
        QTest::mouseClick(&bench.screen(), Qt::LeftButton, {}, bench.screen().toWidget({24, 96}));
        QCOMPARE(bench.studio.selection().objects(), (Selection{{SceneObject::Kind::Player, 0}}));
        const auto peak = [&] { return std::ranges::min(bench.screen().trail().future, {}, &Vec2::y).y; };
        const double weakPeak = peak();

        Edit drag(*bench.document, "Drag");
        for (const double strength : {2.5, 3.0, 4.0}) {
            drag.set(heroFile, {"vars", "strength"}, Json::ofNumber(strength));
            drag.preview();
        }
        bench.settle();
        QCOMPARE(bench.world().tick(), 20);
        QVERIFY(peak() < weakPeak - 20);
        QCOMPARE(bench.screen().frame().at({50, 68}).rgb(), 0x660000U);
        test::valueOf(drag.commit());
        bench.settle();
        QCOMPARE(bench.preview().playback()->firstDifference(), 30);

        bench.press(Qt::Key_F5, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.preview().isRunning(), patience);
        QCOMPARE(bench.value("[tick, hero.x, game.crashes]"), "[80, 80, 0]");
        bench.trigger("play.save_take");
        bench.trigger("play.expect");
        bench.trigger("play.expect");
        QCOMPARE(
            toQt(toJsonText(bench.document->json("takes/run.json"))),
            "{\"ticks\": 80, \"input\": [{\"tick\": 30, \"press\": \"space\"}, {\"tick\": 35, \"release\": \"space\"}], "
            "\"expect\": [{\"tick\": 80, \"that\": \"hero.x == 80\"}, {\"tick\": 80, \"that\": \"hero.y == 92\"}, "
            "{\"tick\": 80, \"that\": \"hero.in('running')\"}]}");
    }

    void aTakeGrowsWithItsRunButNotWithAnotherFuture() {
        Bench bench;
        bench.missTheJump();
        bench.trigger("play.save_take");
        bench.stepTo(90);
        bench.trigger("play.expect");
        QCOMPARE(bench.document->json("takes/run.json")["ticks"].number, 90);
        QCOMPARE(bench.document->json("takes/run.json")["expect"][1]["that"].text, "game.crashes == 1");
        bench.clickTimeline(10);
        bench.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(bench.world().tick() > 31, patience);
        bench.trigger("play.save_take");
        QCOMPARE(bench.document->json("takes/run.json")["input"].items.size(), 2U);
        QCOMPARE(toJsonText(bench.document->json("takes/run_2.json")["input"]), "[]");
    }

    void aFailingTakeOpensAtItsTick() {
        Bench bench;
        Edit edit(*bench.document, "Add");
        edit.write("takes/good.json", share(R"({"expect": [{"tick": 5, "that": "hero.x == 5"}]})"));
        edit.write("takes/late.json", share(R"({"ticks": 90, "expect": [{"tick": 70, "that": "hero.x == 70"}]})"));
        test::valueOf(edit.commit());
        bench.press(Qt::Key_F6, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.part<TakesPanel>().isBusy(), patience);
        QTreeWidget& tree = *bench.part<TakesPanel>().findChild<QTreeWidget*>();
        QCOMPARE(itemWith(tree, 0, "good")->childCount(), 0);
        VERIFY_CONTAINS(itemWith(tree, 0, "Tick 70")->text(1), "hero.x = 37");
        tree.setCurrentItem(itemWith(tree, 0, "late"));
        QTest::keyClick(&tree, Qt::Key_Return);
        bench.settle();
        QCOMPARE(bench.world().tick(), 70);
        QCOMPARE(bench.preview().playback()->recording().end(), 90);

        bench.studio.navigation().open({FileKind::Take, "good"});
        QTRY_VERIFY_WITH_TIMEOUT(!bench.preview().isRunning(), patience);
        QCOMPARE(bench.world().tick(), 5);
    }

    void aStrokeShowsAsItIsDrawnAndInThePast() {
        Bench bench;
        bench.missTheJump();
        Edit stroke(*bench.document, "Paint");
        stroke.paint("sprites/crate.png")->pixels[63] = 0;
        stroke.touch("sprites/crate.png", {7, 7, 1, 1});
        stroke.preview();
        QCOMPARE(bench.screen().frame().at({51, 99}).rgb(), 0U);
        bench.clickTimeline(3);
        QCOMPARE(bench.screen().frame().at({51, 99}).rgb(), 0U);
        stroke.cancel();
        QCOMPARE(bench.screen().frame().at({51, 99}).rgb(), 0x00ff00U);
    }

    void aBrokenEditLeavesTheLastGoodGame() {
        Bench bench;
        bench.missTheJump();
        bench.set(heroFile, {"sprite"}, Json::ofText("herro"));
        VERIFY_CONTAINS(bench.notice(), "herro");
        bench.stepTo(85);
        QCOMPARE(bench.value("tick"), "85");
        QSignalSpy shown(&bench.studio.navigation(), &Navigation::goToRequested);
        QTest::mouseClick(bench.screen().findChild<QLabel*>("notice"), Qt::LeftButton);
        QCOMPARE(shown.at(0).at(0).value<Place>().file, heroFile);

        bench.document->undo();
        bench.settle();
        QCOMPARE(bench.notice(), "");
        bench.document->redo();
        bench.press(Qt::Key_F8);
        bench.press(Qt::Key_F5);
        QCOMPARE(bench.preview().mode(), Preview::Mode::Stopped);
    }

    void pausesAtAStateACueAConditionAndAFault() {
        Bench bench;
        const auto playUntilPaused = [&] {
            bench.press(Qt::Key_F5, Qt::ControlModifier);
            QTRY_VERIFY_WITH_TIMEOUT(!bench.preview().isRunning(), patience);
        };
        bench.preview().setSpeed(8);
        for (const JsonPlace& part : {downState, JsonPlace{heroFile, {"machine", "cues", 0}}}) {
            bench.studio.debugging().setBreakpoint(part, true);
            playUntilPaused();
            QCOMPARE(bench.world().tick(), 37);
            QCOMPARE(bench.studio.debugging().watchedPlayer(), bench.world().find("hero"));
            bench.studio.debugging().setBreakpoint(part, false);
        }

        auto* field = bench.part<WatchPanel>().findChild<QLineEdit*>();
        QTest::keyClicks(field, "hero.z > 1\r");
        QVERIFY(bench.preview().conditions().empty());
        field->clear();
        QTest::keyClicks(field, "hero.x > 11\r");
        playUntilPaused();
        QCOMPARE(bench.world().tick(), 12);
        VERIFY_CONTAINS(bench.notice(), "hero.x > 11");

        bench.set(heroFile, {"machine", "states", 2, "enter", 0}, Json::ofText("vx = 1 / (game.crashes - 1)"));
        QSignalSpy shown(&bench.studio.navigation(), &Navigation::goToRequested);
        bench.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.preview().isRunning(), patience);
        VERIFY_CONTAINS(bench.notice(), "zero");
        QCOMPARE(shown.at(0).at(0).value<Place>().file, heroFile);
        QCOMPARE(bench.screen().frame().size(), (Size{160, 120}));
    }

    void breakpointsStayOnTheirStatesAndCues() {
        Bench bench;
        const auto change = [&](const std::function<void(Edit&)>& apply) {
            Edit edit(*bench.document, "Edit");
            apply(edit);
            test::valueOf(edit.commit());
        };
        const auto isOnlyAt = [&](const std::string& file, const JsonPath& path) {
            return bench.studio.debugging().breakpoints() == std::vector{JsonPlace{file, path}};
        };
        const JsonPath states{"machine", "states"};
        bench.studio.debugging().setBreakpoint(downState, true);
        change([&](Edit& edit) { edit.move(heroFile, states / 2, states, 1); });
        QVERIFY(isOnlyAt(heroFile, states / 1));
        bench.preview().setSpeed(8);
        bench.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.preview().isRunning(), patience);
        VERIFY_CONTAINS(bench.notice(), "'down'");
        bench.press(Qt::Key_F8);

        change([&](Edit& edit) { edit.splice(heroFile, {0, 0}, "half typed"); });
        bench.document->undo();
        bench.document->undo();
        QVERIFY(isOnlyAt(heroFile, states / 2));
        change([&](Edit& edit) { edit.move(heroFile, states / 2, states / 0 / "states", 0); });
        change([&](Edit& edit) { edit.set(heroFile, states / 0 / "states" / 0 / "name", Json::ofText("fallen")); });
        QVERIFY(isOnlyAt(heroFile, states / 0 / "states" / 0));
        change([&](Edit& edit) { edit.remove(heroFile, states / 0); });
        QVERIFY(bench.studio.debugging().breakpoints().empty());

        const Json machine = bench.document->json(heroFile)["machine"];
        change([&](Edit& edit) { edit.set("scenes/road.json", {"players", 1, "machine"}, machine); });
        bench.studio.debugging().setBreakpoint({"scenes/road.json", {"players", 1, "machine", "cues", 0}}, true);
        change([&](Edit& edit) { edit.renameFile("scenes/road.json", "scenes/lane.json"); });
        change([&](Edit& edit) {
            edit.insert("scenes/lane.json", {"players", 1, "machine", "cues"}, 0,
                        Json::object().set("on", Json::ofText("click")));
            edit.move("scenes/lane.json", {"players", 1}, {"players"}, 0);
        });
        QVERIFY(isOnlyAt("scenes/lane.json", {"players", 0, "machine", "cues", 1}));
    }

    void whyGoesToTheTickAndTheCue() {
        Bench bench;
        bench.missTheJump();
        bench.studio.selection().select({{SceneObject::Kind::Player, 0}});
        QTreeWidget& tree = *bench.part<WatchPanel>().findChild<QTreeWidget*>();
        QTRY_VERIFY(itemWith(tree, 1, "down"));
        QCOMPARE(itemWith(tree, 0, "strength")->text(1), "2");
        QSignalSpy shown(&bench.studio.navigation(), &Navigation::goToRequested);
        tree.setCurrentItem(itemWith(tree, 1, "down"));
        QTest::keyClick(&tree, Qt::Key_Return);
        QCOMPARE(bench.world().tick(), 37);
        const Span cue = shown.at(0).at(0).value<Place>().span;
        QVERIFY(bench.document->text(heroFile).substr(cue.begin).starts_with("{\"on\": \"hit crate\""));

        bench.clickTimeline(10);
        bench.studio.debugging().askWhy(downState);
        QCOMPARE(bench.world().tick(), 10);
    }

    void aPlayerIsWatchedWhileItIsSelected() {
        Bench bench;
        bench.missTheJump();
        bench.studio.selection().select({{SceneObject::Kind::Player, 1}});
        QCOMPARE(bench.studio.debugging().watchedPlayer(), bench.world().find("crate"));
        bench.studio.selection().select({});
        QVERIFY(!bench.studio.debugging().watchedPlayer());
    }

    void theTimelineShowsWhoSpeaksWhen() {
        Bench bench;
        Edit edit(*bench.document, "Edit");
        for (const char* step : {"wait(5)", "hero.say('Hello', 10)", "crate.say('Go away', 10)"})
            edit.append("scenes/road.json", {"machine", "steps"}, Json::ofText(step));
        test::valueOf(edit.commit());
        bench.missTheJump();
        const Tracks& tracks = bench.preview().playback()->recording().tracks();
        QStringList marks;
        for (const Mark mark : tracks.speech())
            marks << QString::number(mark.tick) + toQt(tracks.text(mark));
        QCOMPARE(marks.join(' '), "5hero 15crate 25");
    }

    void theTimelineShowsStepsAsBarsAndOpensThem() {
        Bench bench;
        Edit edit(*bench.document, "Edit");
        edit.set("scenes/road.json", {"machine", "steps"},
                 *parseJson(R"j(["wait(5)", {"together": [["fade(1, 20)"], ["crate.tween('angle', 9, 40)"]]}])j"));
        test::valueOf(edit.commit());
        bench.missTheJump();
        const Tracks& tracks = bench.preview().playback()->recording().tracks();
        QStringList marks;
        for (const Lane& lane : tracks.steps()) {
            for (const Mark mark : lane)
                marks << QString::number(mark.tick) + toQt(tracks.text(mark));
        }
        QCOMPARE(marks.join(' '), "5fade(1, 20) 25 5crate.tween('angle', 9, 40) 45");

        Place opened;
        connect(&bench.studio.navigation(), &Navigation::goToRequested, this,
                [&](const Place& place) { opened = place; });
        auto& view = bench.part<TimelineView>();
        QTest::mouseDClick(&view, Qt::LeftButton, {},
                           QPoint(qRound(view.xOf(30)), qRound(view.rectOfRow(7).center().y())));
        QVERIFY(pathAt(bench.document->json(opened.file), opened.span.begin) ==
                (JsonPath{"machine", "steps", 1, "together", 1, 0}));
    }

    void overlaysLeaveTheFrameAlone() {
        Bench bench;
        bench.missTheJump();
        const Frame plain = bench.screen().frame();
        const QPoint inWall = bench.screen().toWidget({80, 110});
        QCOMPARE(bench.screen().grab().toImage().pixelColor(inWall), QColor(Qt::black));
        bench.trigger("play.walls");
        QVERIFY(bench.screen().grab().toImage().pixelColor(inWall).red() > 0);
        QVERIFY(bench.screen().frame() == plain);
    }

    void savesAScreenshotAndARangeAsAGif() {
        Bench bench;
        bench.missTheJump();
        const QString picture = toQt(bench.disk.beside("shot"));
        bench.saveAs("play.screenshot", picture);
        QCOMPARE(QImage(picture + ".png").convertToFormat(QImage::Format_RGBA8888),
                 viewOf(bench.screen().frame()).convertToFormat(QImage::Format_RGBA8888));

        bench.clickTimeline(10, Qt::ShiftModifier);
        auto& view = bench.part<TimelineView>();
        for (int i = 0; i < 12; ++i)
            QTest::keyClick(&view, Qt::Key_Right);
        bench.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window));
        view.setFocus();
        QTest::keyClick(&view, Qt::Key_O);
        QCOMPARE(view.range(), (TickRange{10, 22}));
        bench.saveAs("play.gif", picture);
        QImageReader gif(picture + ".gif");
        QVERIFY(gif.imageCount() > 5 && gif.imageCount() <= 13);
        const QImage first = gif.read();
        QCOMPARE(first.pixelColor(4 * 10, 4 * 95), QColor(Qt::red));
        QCOMPARE(first.pixelColor(4 * 9, 4 * 95), QColor(Qt::black));
    }
};

FOOTLIGHT_TEST(PreviewTest)
#include "preview_test.moc"
