#include "editor/cues/layout/grid.h"
#include "engine/sim/world.h"
#include "tests/editor/cues/desk.h"

using namespace footlight;
using namespace footlight::test;

namespace {

void addState(Desk& desk, Point at, const QString& name) {
    desk.doubleClick(at);
    desk.enter(name);
}

void animateOnEntering(Desk& desk, const char* state, const QString& animation) {
    desk.click(desk.titleOf(state));
    desk.pick("Add action: On entering", "set animation");
    desk.pick("Value", animation);
}

void connectOn(Desk& desk, const char* from, const char* to, const QString& trigger) {
    desk.drag(desk.edgeOf(from), desk.titleOf(to));
    desk.enter(trigger);
}

} // namespace

class RunnerWorkflowTest : public QObject {
    Q_OBJECT

private slots:
    void theRunnerIsBuiltWithoutJson() {
        Desk desk(R"({"sprite": "dino", "gravity": 0.5, "blocked": true})");
        addState(desk, {48, 48}, "running");
        addState(desk, {-240, 48}, "ducking");
        addState(desk, {320, -160}, "jumping");
        addState(desk, {320, 120}, "charge");
        desk.drag(desk.titleOf("charge"), desk.titleOf("jumping"));
        // A drag from an edge to an open spot makes the state as well as the cue.
        for (const auto& [from, name] : {std::pair{"charge", "air"}, {"air", "land"}}) {
            desk.drag(desk.edgeOf(from), {desk.boxOf("jumping").x + 16, desk.boxOf("jumping").bottom() - 12});
            desk.enter(name);
            desk.press(Qt::Key_Escape);
        }
        desk.diagram().setFocus();
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_L);

        animateOnEntering(desk, "running", "run");
        animateOnEntering(desk, "ducking", "duck");
        animateOnEntering(desk, "jumping", "leap");
        connectOn(desk, "running", "ducking", "a key is pressed");
        desk.enter("duck");
        connectOn(desk, "ducking", "running", "release jump");
        desk.click("Press a key");
        desk.press(Qt::Key_Down);
        connectOn(desk, "running", "jumping", "press jump");

        desk.click(centreOf(desk.arrowOf("charge").label));
        desk.fill("Time", "4");
        desk.pick("Add action: Do", "set vy");
        desk.fill("Value", "-6");
        desk.click(centreOf(desk.arrowOf("air").label));
        desk.pick("When", "the condition holds");
        desk.fill("Only if", "on_floor and vy >= 0");
        desk.click(desk.titleOf("land"));
        desk.pick("Add action: Steps, over time", "play a sound");
        desk.pick("Add action: Steps, over time", "wait");
        desk.fill("Time", "3");
        desk.drag(desk.edgeOf("land"), desk.titleOf("running"));
        desk.press(Qt::Key_Return);

        QCOMPARE(desk.machine(), QString::fromStdString(toJsonText(valueOf(parseJson(R"~({"states": [
            {"name": "running", "enter": ["animation = 'run'"], "cues": [{"on": "press duck", "to": "ducking"}, {"on": "press jump", "to": "jumping"}]},
            {"name": "ducking", "enter": ["animation = 'duck'"], "cues": [{"on": "release down", "to": "running"}]},
            {"name": "jumping", "states": [
                {"name": "charge", "cues": [{"on": "after 4", "to": "air", "do": ["vy = -6"]}]},
                {"name": "air", "cues": [{"to": "land", "if": "on_floor and vy >= 0"}]},
                {"name": "land", "steps": ["play('thud')", "wait(3)"], "cues": [{"on": "done", "to": "running"}]}],
             "enter": ["animation = 'leap'"]}]})~")))));
        QVERIFY(desk.document.problems().empty());

        World world(desk.document.game());
        const PlayerId hero = world.find("hero");
        const auto state = [&] { return std::string(world.activeStates(Owner::of(hero)).back().name); };
        const auto play = [&](int ticks, InputEvent::Kind kind = {}, Key key = Key::None) {
            world.step(key == Key::None ? std::vector<InputEvent>() : std::vector<InputEvent>{{kind, key}});
            while (--ticks > 0)
                world.step();
        };
        play(5, InputEvent::Kind::Press, Key::Down);
        QVERIFY(state() == "ducking" && world.box(hero).height() == 8);
        play(5, InputEvent::Kind::Release, Key::Down);
        QVERIFY(state() == "running" && world.box(hero).height() == 16);
        play(3, InputEvent::Kind::Press, Key::Space);
        QVERIFY(state() == "charge" && world.box(hero).bottom == 100);
        play(11);
        QVERIFY(state() == "air" && world.box(hero).bottom == 67);
        play(14);
        QVERIFY(state() == "land" && world.box(hero).bottom == 100);
        play(4);
        QCOMPARE(state(), "running");
    }
};

FOOTLIGHT_TEST(RunnerWorkflowTest)
#include "runner_workflow_test.moc"
