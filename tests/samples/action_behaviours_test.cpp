// The stock behaviours with which heroes climb, fight and collect, alone and together.

#include "tests/samples/behaviour_trial.h"

using namespace footlight;
using namespace footlight::test;

namespace {

const Key shootKey = *findKey("x");
const Key interactKey = *findKey("e");

void tap(Trial& trial, Key key, int ticks = 1) {
    trial.press(key);
    trial.play(ticks);
    trial.release(key);
    trial.play(1);
}

std::string block(const std::string& name, const std::string& more) {
    return R"({"sprite": "block", "name": ")" + name + "\", " + more + "}";
}

} // namespace

class ActionBehavioursTest : public QObject {
    Q_OBJECT

private slots:
    void platformerClimbsALadderStandsOnTopAndComesDown() {
        Trial trial("platformer", R"("x": 47, "y": 100)",
                    R"("walls": [[0, 110, 200, 10]], "zones": [{"name": "ladder", "rect": [50, 60, 10, 50]}])",
                    block("ledge", R"("x": 50, "y": 60, "solid": "top")"));
        trial.play(3);
        tap(trial, Key::Up, 20);
        trial.play(10);
        QCOMPARE(trial.values({"p.in('climbing')", "p.x"}), "[true, 50]");
        QCOMPARE(trial.rangeOf(Property::Vy, 10), std::pair(0.0, 0.0));
        tap(trial, Key::Up, 60);
        trial.play(10);
        QCOMPARE(trial.values({"p.in('on the ground')", "p.bottom", "p.gravity"}), "[true, 60, 0.3]");
        tap(trial, Key::Down, 70);
        QCOMPARE(trial.values({"p.in('on the ground')", "p.bottom"}), "[true, 110]");
        tap(trial, Key::Up, 10);
        tap(trial, Key::Space);
        QVERIFY(trial.get(Property::Vy) < 0 && trial.get(Property::Gravity) > 0);
    }

    void platformerDropsThroughALedgeButJumpsOnAFloor() {
        Trial trial("platformer", R"("x": 50, "y": 50)", R"("walls": [[0, 110, 200, 10]])",
                    block("ledge", R"("x": 50, "y": 60, "solid": "top")"));
        trial.play(3);
        trial.press(Key::Down);
        tap(trial, Key::Space);
        QCOMPARE(trial.rangeOf(Property::Y, 40).second, 100);
        tap(trial, Key::Space);
        QVERIFY(trial.get(Property::Y) < 100);
    }

    void platformerJumpsInTheAirAsOftenAsItMay() {
        for (const int extra : {0, 1, 2}) {
            Trial trial("platformer", R"("y": 400, "vars": {"air_jumps": )" + std::to_string(extra) + "}",
                        R"("walls": [[0, 410, 100, 10]])");
            trial.play(3);
            int jumps = 0;
            for (int press = 0; press < 4; ++press) {
                trial.press(Key::Space);
                trial.play(1);
                jumps += trial.get(Property::Vy) < -5 ? 1 : 0;
                trial.play(6);
                trial.release(Key::Space);
                trial.play(1);
            }
            QCOMPARE(jumps, 1 + extra);
        }
    }

    void platformerSlidesDownAWallAndJumpsOffIt() {
        for (const bool may : {true, false}) {
            Trial trial("platformer", std::string(R"("x": 88, "vars": {"wall_jumps": )") + (may ? "true}" : "false}"),
                        R"("walls": [[100, 0, 10, 900]])");
            trial.press(Key::Right);
            trial.play(30);
            QCOMPARE(trial.get(Property::Vy) < 2, may);
            trial.press(Key::Space);
            trial.play(8);
            QCOMPARE(trial.get(Property::Vy) < 0 && trial.get(Property::Left) < 80, may);
        }
    }

    void walkersFaceFourWaysAndUseWhatIsAhead_data() {
        QTest::addColumn<QString>("behaviour");
        QTest::newRow("freely") << "top_down";
        QTest::newRow("on a grid") << "grid_steps";
    }
    void walkersFaceFourWaysAndUseWhatIsAhead() {
        QFETCH(QString, behaviour);
        const std::string chest = R"j("solid": true, "tags": ["usable"], "vars": {"used": 0},
            "machine": {"cues": [{"on": "message interact", "do": ["used += 1"]}]})j";
        Trial trial(
            behaviour.toStdString(), R"j("x": 50, "y": 50, "machine": {"enter": ["sprite = 'mime'"]})j",
            R"("walls": [])",
            block("west", R"("x": 40, "y": 50, )" + chest) + "," + block("north", R"("x": 50, "y": 40, )" + chest),
            {{"sprites/mime.json", R"({"animations": {"walk_right": {"frames": [0]}, "idle_right": {"frames": [0]},
                        "idle_up": {"frames": [0]}, "idle": {"frames": [0]}}})"}});
        tap(trial, interactKey);
        QCOMPARE(trial.values({"p.animation", "west.used", "north.used"}), R"(["idle", 0, 0])");
        tap(trial, Key::Left, 3);
        tap(trial, interactKey);
        QCOMPARE(trial.values({"p.facing", "p.animation", "p.flip_x", "west.used", "north.used"}),
                 R"(["left", "idle_right", true, 1, 0])");
        tap(trial, Key::Up, 3);
        tap(trial, interactKey);
        QCOMPARE(trial.values({"p.facing", "p.animation", "west.used", "north.used"}), R"(["up", "idle_up", 1, 1])");
        trial.press(Key::Right);
        trial.play(4);
        QCOMPARE(trial.values({"p.animation", "p.flip_x", "p.in('moving')"}), R"(["walk_right", false, true])");
    }

    void gridStepsAreWholeAndNoTapIsLost() {
        Trial trial("grid_steps", R"("x": 32, "y": 32)", R"("walls": [[96, 0, 16, 200]])");
        tap(trial, Key::Down);
        tap(trial, Key::Left);
        trial.play(40);
        QCOMPARE(trial.place(), QPointF(16, 48));
        trial.press(Key::Right);
        trial.play(21);
        QVERIFY(trial.place().x() >= 48); // It does not halt between steps.
        trial.play(80);
        QCOMPARE(trial.place(), QPointF(80, 48));
    }

    void chaseGoesOnlyAfterWhatItSeesAndThenPatrolsAgain() {
        const std::string hero = block("hero", R"j("x": 60, "y": 100, "machine": {"cues": [
            {"on": "press space", "do": ["y = 20"]}, {"on": "press enter", "do": ["x = 900"]}]})j");
        Trial trial(R"(chase", "patrol)", R"("x": 10, "y": 20, "vars": {"patrol_distance": 8})",
                    R"("walls": [[0, 50, 200, 4]])", hero);
        QVERIFY(trial.rangeOf(Property::Left, 100).second <= 19);
        tap(trial, Key::Space);
        trial.play(70);
        QCOMPARE(trial.place(), QPointF(60, 20));
        tap(trial, Key::Enter);
        trial.play(260);
        QVERIFY(trial.rangeOf(Property::Left, 100).second <= 19);
    }

    void wanderMovesAboutNearHome() {
        Trial trial("wander", R"("x": 100, "y": 100, "vars": {"wander_range": 20})");
        for (const Property axis : {Property::Left, Property::Top}) {
            const auto [least, most] = trial.rangeOf(axis, 3000);
            QVERIFY(least > 74 && most < 126 && most - least > 20);
        }
    }

    void aHeroIsHurtByAFoeKnockedBackAndSafeForAMoment() {
        Trial trial(R"(top_down", "health)", R"("x": 50, "y": 50, "tags": ["hero"])", R"("walls": [])",
                    block("foe", R"("x": 70, "y": 50)"));
        trial.press(Key::Right);
        while (trial.value("p.health") == "3")
            trial.play(1);
        const double met = trial.get(Property::X);
        QVERIFY(trial.rangeOf(Property::X, 12).first < met - 5);
        trial.play(24);
        QCOMPARE(trial.values({"p.health", "p.in_control"}), "[2, true]");
    }

    void shotsHurtOnlyTheOtherSideAndAWallEndsThem() {
        const Texts shot{{"roles/pellet.json", R"({"shape": "box", "width": 2, "height": 2, "behaviours": ["shot"]})"}};
        const std::string armed = R"("shot_role": {"role": "pellet"}, "knock_back": 0, "safe_ticks": 0)";
        const std::string turret =
            R"("tags": ["foe"], "behaviours": ["shoot", "health"], "vars": {"shoots_within": 80, "shot_pause": 500, )" +
            armed + "}";
        Trial trial(R"(platformer", "shoot", "health)",
                    R"("x": 50, "y": 100, "tags": ["hero"], "vars": {)" + armed + "}",
                    R"("walls": [[0, 110, 300, 10], [150, 0, 4, 110]])",
                    block("near", R"("x": 110, "y": 100, )" + turret) + "," +
                        block("beyond", R"("x": 170, "y": 100, )" + turret),
                    shot);
        trial.play(30);
        QCOMPARE(trial.values({"p.health", "near.health"}), "[2, 3]");
        tap(trial, shootKey, 150);
        trial.play(40);
        QCOMPARE(trial.values({"p.health", "exists(near)", "beyond.health", "count('pellet')"}), "[2, false, 3, 0]");
    }

    void aBeatenHeroStartsAgainAndHealingStopsAtFull() {
        Trial trial("health", R"j("x": 50, "tags": ["hero"], "machine": {"cues": [
            {"on": "press space", "do": ["x = 90", "self.send('hurt', 2)"]}, {"on": "press enter", "do": ["heal(9)"]}]})j");
        tap(trial, Key::Space);
        tap(trial, Key::Enter);
        QCOMPARE(trial.value("p.health"), "3");
        for (int blow = 0; blow < 2; ++blow) {
            trial.play(50);
            tap(trial, Key::Space);
        }
        trial.play(20);
        QCOMPARE(trial.values({"p.health", "p.x"}), "[3, 50]");
    }

    void healingGoesUpToWhatItBeganWithEvenIfItsMachinesStartAgain() {
        // A traveller arrives like this: with its variables as they were.
        Trial trial("health", R"j("vars": {"health": 1, "full_health": 3},
            "machine": {"cues": [{"on": "press enter", "do": ["heal(9)"]}]})j");
        tap(trial, Key::Enter);
        QCOMPARE(trial.value("p.health"), "3");
    }

    void aPickUpScoresOnce() {
        Trial trial("pick_up", R"("x": 30, "vars": {"pick_up_points": 5})", R"("walls": [])",
                    block("hero", R"("vx": 1)"));
        trial.play(60);
        QCOMPARE(trial.values({"game.score", "exists(p)"}), "[5, false]");
    }

    void stayOnScreenHoldsAtEveryEdge() {
        Trial trial(R"(top_down", "stay_on_screen)", R"("x": 50, "y": 50, "vars": {"stay_margin": 4})");
        for (const Key key : {Key::Left, Key::Up})
            trial.press(key);
        QCOMPARE(trial.rangeOf(Property::Left, 90).first, 4);
        QCOMPARE(trial.place(), QPointF(4, 4));
        Trial falling("stay_on_screen", R"("vx": 7, "gravity": 0.5)");
        QCOMPARE(falling.rangeOf(Property::Bottom, 90).second, 240);
        QCOMPARE(falling.place(), QPointF(310, 230));
    }
};

FOOTLIGHT_TEST(ActionBehavioursTest)
#include "action_behaviours_test.moc"
