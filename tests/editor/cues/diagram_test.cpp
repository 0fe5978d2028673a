#include "editor/cues/layout/grid.h"
#include "tests/editor/cues/desk.h"
#include "tests/support/user.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* threeStates = R"({"machine": {"states": [
  {"name": "a", "cues": [{"on": "press jump", "to": "b"}]},
  {"name": "b", "cues": [{"on": "after 60", "to": "c"}]},
  {"name": "c", "states": [{"name": "inner"}]}]}})";

} // namespace

class DiagramTest : public QObject {
    Q_OBJECT

private slots:
    void aMovedStateStaysAndTheOthersDoNotJump() {
        Desk desk(threeStates);
        const Rect a = desk.boxOf("a");
        const Rect b = desk.boxOf("b");
        desk.drag(desk.titleOf("a"), desk.titleOf("a") + Point{-64, -160});
        QVERIFY(desk.boxOf("a") == a.moved({-64, -160}) && desk.boxOf("b") == b);
        QVERIFY(desk.document.json(heroFile)["machine"]["states"][0]["editor"]["at"]);
        desk.press(Qt::Key_L);
        QVERIFY(desk.boxOf("a") == a);
        QVERIFY(sameValue(desk.document.json(heroFile), valueOf(parseJson(threeStates))));
    }

    void aStateIsDraggedInAndOut() {
        Desk desk(threeStates);
        desk.drag(desk.titleOf("b"), desk.titleOf("c"));
        QCOMPARE(desk.chart()[desk.chart().find("b")].parent, desk.chart().find("c"));
        desk.drag(desk.titleOf("inner"), {desk.boxOf("a").x, desk.boxOf("").bottom() + 40});
        QCOMPARE(desk.chart()[desk.chart().find("inner")].parent, rootState);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.document.text(heroFile), threeStates);
        QVERIFY(desk.diagram().isVisible());
    }

    void eitherEndOfAnArrowIsDraggedElsewhere() {
        Desk desk(threeStates);
        desk.drag(desk.arrowOf("a").heads[0].back(), desk.titleOf("inner"));
        VERIFY_CONTAINS(desk.machine(), R"({"on": "press jump", "to": "inner"})");
        desk.drag(desk.arrowOf("a").tail.front(), desk.titleOf("b"));
        VERIFY_CONTAINS(
            desk.machine(),
            R"({"name": "a"}, {"name": "b", "cues": [{"on": "after 60", "to": "c"}, {"on": "press jump", "to": "inner"}]})");
        desk.press(Qt::Key_Up, Qt::AltModifier);
        VERIFY_CONTAINS(desk.machine(),
                        R"("cues": [{"on": "press jump", "to": "inner"}, {"on": "after 60", "to": "c"}])");
    }

    void aRenameInPlaceChangesEveryUse() {
        Desk desk(threeStates);
        desk.doubleClick(desk.titleOf("b"));
        desk.type("in the air");
        desk.press(Qt::Key_Return);
        VERIFY_CONTAINS(desk.machine(), R"("to": "in the air"}]}, {"name": "in the air")");
        const QString before = desk.machine();
        desk.press(Qt::Key_F2);
        desk.type("a");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.machine(), before);
    }

    void escapeLeavesNoTraceOfADrag() {
        Desk desk(threeStates);
        const QPoint from = desk.diagram().toWidget(desk.titleOf("a")).toPoint();
        QTest::mousePress(&desk.diagram(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&desk.diagram(), from + QPoint(0, 90));
        desk.press(Qt::Key_Escape);
        QTest::mouseRelease(&desk.diagram(), Qt::LeftButton, {}, from + QPoint(0, 90));
        QCOMPARE(desk.document.undoStack().count(), 0);
    }

    void statesAreCollapsedCopiedAndDeleted() {
        Desk desk(threeStates);
        desk.click(centreOf(foldButtonOf(desk.diagram().chartLayout()[desk.chart().find("c")])));
        QVERIFY(!desk.diagram().chartLayout()[desk.chart().find("inner")].shown);
        desk.click(desk.titleOf("a"));
        desk.click(desk.titleOf("b"), Qt::ShiftModifier);
        desk.press(Qt::Key_C, Qt::ControlModifier);
        desk.press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(desk.machine(), R"({"name": "a_2", "cues": [{"on": "press jump", "to": "b_2"}]})");
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.chart().states().size(), 5);
    }

    void aGrowingMachineStaysInView() {
        Desk desk(threeStates);
        desk.click(desk.titleOf("a"));
        desk.pick("Add action: On entering", "x = clamp(pointer.x + 1000, pointer.y, 3000)");
        desk.click(desk.titleOf("b"));
        desk.pick("Add action: On entering", "y = clamp(pointer.x + 1000, pointer.y, 3000)");
        QVERIFY(QRectF(desk.diagram().rect()).contains(desk.diagram().toWidget(desk.boxOf(""))));
    }

    void aSlantingLineIsHitOnlyWhereItRuns() {
        Desk desk(threeStates);
        ChartLayout layout = desk.diagram().chartLayout();
        const Point a = centreOf(desk.boxOf("a"));
        layout.arrows[1].tail = {a - Point{900, 900}, a + Point{900, 900}};
        const auto partAt = [&](Point point) { return hitTest(desk.chart(), layout, point, 4).part; };
        QCOMPARE(partAt(a - Point{800, 800}), DiagramHit::Part::Line);
        QCOMPARE(partAt(a - Point{800, 700}), DiagramHit::Part::Nothing);
        QCOMPARE(partAt(a), DiagramHit::Part::Title);
    }

    void aRunningMachineIsLit() {
        Desk desk(threeStates);
        World world(desk.document.game(), {.observed = true});
        desk.studio.debugging().setLiveWorld(&world);
        const ChartItem a{desk.chart().find("a")};
        const ChartItem b{desk.chart().find("b")};
        QVERIFY(desk.diagram().marks().live == std::set{a});
        world.step(std::array{InputEvent{InputEvent::Kind::Press, Key::Space}});
        desk.studio.debugging().setLiveWorld(&world);
        QVERIFY((desk.diagram().marks().live == std::set{b, ChartItem{a.state, desk.chart()[a.state].cues[0]}}));
        for (int tick = 0; tick < 40; ++tick)
            world.step();
        desk.studio.debugging().setLiveWorld(&world);
        QVERIFY(desk.diagram().marks().live == std::set{b});
        desk.studio.debugging().setLiveWorld(nullptr);
        QVERIFY(desk.diagram().marks().live.empty());
    }

    void aStateTakesABreakpointAndAnswersWhy() {
        Desk desk(threeStates);
        desk.click(desk.titleOf("b"));
        desk.press(Qt::Key_F9);
        const JsonPlace b{heroFile, {"machine", "states", 1}};
        QVERIFY(desk.studio.debugging().breakpoints() == std::vector{b});

        JsonPlace asked;
        connect(&desk.studio.debugging(), &Debugging::whyRequested, [&](const JsonPlace& state) { asked = state; });
        desk.click(desk.titleOf("b"));
        desk.press(Qt::Key_W);
        QVERIFY(asked == b);
    }

    void problemsAreMarkedWhereTheyLie() {
        Desk desk(
            R"~({"machine": {"states": [{"name": "a", "cues": [{"on": "click", "do": ["play('thid')"]}]}, {"name": "lost"}]}})~");
        const ChartItem cue{desk.chart().find("a"), ChartCueId{0}};
        QCOMPARE(desk.diagram().marks().problems.at(cue), Severity::Error);
        desk.click(centreOf(desk.diagram().chartLayout().rectOf(desk.chart(), cue)));
        desk.click("play('thid')");
        desk.pick("Sound", "thud");
        QVERIFY((desk.diagram().marks().problems ==
                 std::map<ChartItem, Severity>{{{desk.chart().find("lost")}, Severity::Warning}}));
    }

    void aScenesPlayerHasAMachineOfItsOwn() {
        Desk desk(threeStates);
        const std::string file = "scenes/track.json";
        desk.studio.navigation().goTo({file, desk.document.json(file)["players"][0]["name"].span});
        desk.press(Qt::Key_N);
        desk.press(Qt::Key_Return);
        QCOMPARE(toJsonText(desk.document.json(file)["players"][0]["machine"]["states"][0]["name"]), R"("state")");
        clickButton(&desk.workspace(), "Open the Role");
        QVERIFY(desk.chart().find("inner"));
    }
};

FOOTLIGHT_TEST(DiagramTest)
#include "diagram_test.moc"
