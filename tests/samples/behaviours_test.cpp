#include "tests/samples/behaviour_trial.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// A player that stands at y = 100, on a ledge that ends at x = 100.
Trial onLedge(const std::string& vars = "{}") {
    Trial trial("platformer", R"("x": 50, "y": 100, "vars": )" + vars, R"("walls": [[0, 110, 100, 10]])");
    trial.play(3);
    return trial;
}

} // namespace

class BehavioursTest : public QObject {
    Q_OBJECT

private slots:
    void aPlatformerThatFallsOutComesBackWhereItLanded() {
        for (const bool comesBack : {true, false}) {
            Trial trial = onLedge(comesBack ? "{}" : R"({"survives_falls": false})");
            trial.press(Key::Right);
            trial.play(60);
            trial.release(Key::Right);
            QVERIFY(trial.get(Property::Top) > 110);
            trial.play(120);
            QCOMPARE(trial.place() == QPointF(50, 100), comesBack);
        }
    }

    void aGoalWaitsForItsScoreAndLeadsOn() {
        const auto reached = [](int needed, const std::string& scene) {
            Trial trial("goal",
                        R"("vars": {"goal_score": )" + std::to_string(needed) + R"(, "goal_scene": {"scene": )" +
                            scene + "}}",
                        R"("walls": [])",
                        R"({"name": "hero", "sprite": "block", "x": 30, "vx": -1,
                            "machine": {"cues": [{"on": "after 5", "do": ["game.score += 2"]}]}})",
                        scene == "null" ? Texts() : Texts{{"scenes/next.json", "{}"}});
            trial.play(30);
            return trial;
        };
        QCOMPARE(reached(3, "null").value("p.speaking()"), "false");
        Trial onward = reached(2, R"("next")");
        QCOMPARE(onward.value("p.speaking()"), "true");
        onward.play(116);
        QCOMPARE(onward.values({"scene.name == 'next'", "game.score"}), "[true, 2]");
        Trial again = reached(2, "null");
        again.play(114);
        QCOMPARE(again.values({"hero.x > 20", "game.score"}), "[true, 0]");
    }

    void actPicksAPoseAndFacesTheWayItGoes() {
        Trial trial(
            "act",
            R"j("x": 50, "machine": {"steps": ["sprite = 'mime'", "wait(3)", "walk_to(30, 0, 2)", "self.say('Hi', 10)"]})j",
            R"("walls": [])", {},
            {{"sprites/mime.json",
              R"({"frame_size": [2, 10], "animations": {"walk": {"frames": [1]}, "talk": {"frames": [2]}}})"}});
        trial.play(8);
        QCOMPARE(trial.get(Property::Frame), 1);
        QCOMPARE(trial.get(Property::FlipX), 1);
        trial.play(10);
        QCOMPARE(trial.get(Property::Frame), 2);
        QCOMPARE(trial.get(Property::X), 30);
        trial.play(10);
        QCOMPARE(trial.get(Property::Frame), 0);
        QCOMPARE(trial.get(Property::FlipX), 1);
    }

    void topDownSlipsIntoAGapThatItNearlyMeets() {
        for (const auto& [top, passes] : {std::pair{45.5, true}, {54.25, true}, {50.0, true}, {41.0, false}}) {
            Trial trial("top_down", R"("x": 0, "y": )" + std::to_string(top),
                        R"("walls": [[20, 0, 30, 50], [20, 60, 30, 50]])");
            trial.press(Key::Right);
            trial.play(60);
            QCOMPARE(trial.place().x() > 50, passes);
            QCOMPARE(trial.place().y(), passes ? 50 : top);
        }
    }

    void everyVariableIsALabelledSettingOrIsHidden() {
        int count = 0;
        for (const auto& entry : std::filesystem::directory_iterator(samplesFolder() / "behaviours")) {
            const Json behaviour = valueOf(parseJson(textAt(entry.path())));
            const Json& remarks = behaviour["editor"];
            for (const Json& variable : behaviour["vars"].items) {
                const Json& setting = remarks["settings"][variable.key];
                const bool isHidden = std::ranges::count(remarks["working"].items, variable.key, &Json::text) == 1;
                QVERIFY2(isHidden != (setting["label"] && setting["help"]), variable.key.c_str());
            }
            QCOMPARE(remarks["settings"].items.size() + remarks["working"].items.size(),
                     behaviour["vars"].items.size());
            ++count;
        }
        QCOMPARE(count, 18);
    }

    void platformerRunsTurnsAndStops() {
        Trial trial = onLedge();
        trial.press(Key::Left);
        trial.play(10);
        QCOMPARE(trial.get(Property::Vx), -2);
        QCOMPARE(trial.get(Property::FlipX), 1);
        trial.release(Key::Left);
        trial.play(8);
        QCOMPARE(trial.place(), QPointF(30, 100));
        QCOMPARE(trial.get(Property::Vx), 0);
    }

    void platformerJumpsAsHighAsItIsTold() {
        for (const int height : {20, 56, 90}) {
            Trial trial = onLedge(R"({"jump_height": )" + std::to_string(height) + "}");
            trial.press(Key::PadA);
            QCOMPARE(std::lround(100 - trial.rangeOf(Property::Y, 80).first), height);
            QCOMPARE(trial.rangeOf(Property::Y, 20).first, 100); // Holding the button does not jump again.
        }
    }

    void platformerHopsOnATap() {
        Trial trial = onLedge();
        trial.press(Key::Space);
        trial.play(2);
        trial.release(Key::Space);
        const double height = 100 - trial.rangeOf(Property::Y, 40).first;
        QVERIFY(height > 12 && height < 28);
    }

    void platformerJumpsOnlyJustAfterAnEdge() {
        for (int late = 0; late < 12; ++late) {
            Trial trial = onLedge();
            trial.press(Key::Right);
            while (trial.get(Property::OnFloor) != 0)
                trial.play(1);
            trial.play(late);
            trial.press(Key::Space);
            trial.play(1);
            QCOMPARE(trial.get(Property::Vy) < 0, late <= 6);
        }
    }

    void platformerRemembersAPressJustBeforeLanding() {
        const auto dropped = [] { return Trial("platformer", R"("y": 0)", R"("walls": [[0, 110, 100, 10]])"); };
        int fallTicks = 0;
        for (Trial trial = dropped(); trial.get(Property::OnFloor) == 0; trial.play(1))
            ++fallTicks;
        for (int early = 1; early < 12; ++early) {
            Trial trial = dropped();
            trial.play(fallTicks - early);
            trial.press(Key::Space);
            trial.play(early + 2);
            QCOMPARE(trial.get(Property::Vy) < 0, early < 6);
        }
    }

    void platformerFallsNoFasterThanItsLimit() {
        Trial trial("platformer", R"("vars": {"fall_speed": 4})");
        QCOMPARE(trial.rangeOf(Property::Vy, 60).second, 4.0);
    }

    void platformerIgnoresInputWhenNotInControl() {
        Trial trial = onLedge(R"({"in_control": false})");
        trial.press(Key::Right);
        trial.press(Key::Space);
        trial.play(10);
        QCOMPARE(trial.place(), QPointF(50, 100));
    }

    void topDownIsNoFasterOnADiagonalAndSlidesAlongWalls() {
        Trial trial("top_down", R"("x": 100, "y": 100)", R"("walls": [[60, 0, 10, 240]])");
        trial.press(Key::Left);
        trial.press(Key::Down);
        trial.play(10);
        QCOMPARE(std::hypot(trial.get(Property::Vx), trial.get(Property::Vy)), 1.5);
        QCOMPARE(trial.get(Property::FlipX), 1);
        trial.play(60);
        QCOMPARE(trial.get(Property::Left), 70);
        QVERIFY(trial.get(Property::Y) > 170);
    }

    void clickToWalkGoesRoundWalls() {
        Trial trial("click_to_walk", R"("x": 100, "y": 100, "blocked": true)", R"("walls": [[60, 60, 10, 70]])");
        trial.click({20, 100});
        QVERIFY(trial.rangeOf(Property::Y, 200).second >= 130);
        QCOMPARE(QPointF(trial.get(Property::X), trial.get(Property::Y)), QPointF(20, 100));
        QCOMPARE(trial.get(Property::FlipX), 1);
    }

    void clickToWalkCanBeSentInsteadOfClicked() {
        Trial trial("click_to_walk", R"("vars": {"obeys_clicks": false, "goal_x": 30, "goal_y": 40, "set_off": true})");
        trial.click({200, 200});
        trial.play(60);
        QCOMPARE(trial.place(), QPointF(30, 40));
    }

    void depthScaleFollowsTheHeightOnScreen() {
        for (const auto& [y, scale] : {std::pair{0, 0.5}, {120, 0.5}, {170, 0.75}, {220, 1.0}, {240, 1.0}})
            QCOMPARE(Trial("depth_scale", R"("y": )" + std::to_string(y)).get(Property::Scale), scale);
        QCOMPARE(Trial("depth_scale", R"("y": 100, "vy": 2)").rangeOf(Property::Scale, 80), std::pair(0.5, 1.0));
    }

    void patrolKeepsToItsBeat() {
        Trial trial("patrol", R"("x": 20, "vars": {"patrol_distance": 30, "patrol_speed": 2})");
        trial.play(20);
        QCOMPARE(trial.get(Property::FlipX), 1);
        QCOMPARE(trial.rangeOf(Property::Left, 100), std::pair(20.0, 50.0));
    }

    void patrolTurnsAtWalls() {
        Trial trial("patrol", R"("x": 20, "blocked": true, "vars": {"patrol_distance": 0, "patrol_speed": 3})",
                    R"("walls": [[0, 0, 5, 10], [200, 0, 5, 10]])");
        trial.play(200);
        QCOMPARE(trial.rangeOf(Property::Left, 200), std::pair(5.0, 190.0));
    }

    void followPathVisitsItsPoints_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QList<QPointF>>("everyTenTicks");
        QTest::newRow("round") << R"("path_pause": 0)" << QList<QPointF>{{30, 0}, {30, 30}, {0, 30}, {0, 0}, {30, 0}};
        QTest::newRow("there and back") << R"("path_reverses": true)"
                                        << QList<QPointF>{{30, 0}, {30, 30}, {0, 30}, {30, 30},
                                                          {30, 0}, {0, 0},   {30, 0}};
        QTest::newRow("once") << R"("path_repeats": false)" << QList<QPointF>{{30, 0}, {30, 30}, {0, 30}, {0, 30}};
        QTest::newRow("with rests") << R"("path_pause": 10)" << QList<QPointF>{{0, 0}, {30, 0}, {30, 0}, {30, 30}};
    }
    void followPathVisitsItsPoints() {
        QFETCH(QString, settings);
        QFETCH(QList<QPointF>, everyTenTicks);
        Trial trial("follow_path", R"("vars": {"path": [[0, 0], [30, 0], [30, 30], [0, 30]], "path_speed": 3, )" +
                                       settings.toStdString() + "}");
        for (const QPointF& point : everyTenTicks) {
            trial.play(10);
            QCOMPARE(trial.place(), point);
        }
    }

    void followPathCopesWithShortPaths() {
        Trial none("follow_path", R"("x": 7)");
        none.play(20);
        QCOMPARE(none.place(), QPointF(7, 0));
        Trial one("follow_path", R"("vars": {"path": [[3, 4]], "path_reverses": true})");
        one.play(20);
        QCOMPARE(one.place(), QPointF(3, 4));
    }

    void followPathCarriesARider() {
        Trial trial(
            "follow_path",
            R"("y": 50, "solid": "top", "vars": {"path": [[0, 50], [40, 20], [80, 60]], "path_pause": 3, "path_repeats": false})",
            R"("walls": [])", R"({"name": "rider", "sprite": "block", "y": 40, "gravity": 0.3, "blocked": true})");
        trial.play(200);
        QCOMPARE(trial.get(Property::X, "rider"), 80.0);
        QCOMPARE(trial.get(Property::Y, "rider"), 50.0);
    }

    void wrapAroundComesBackOnTheOtherSide() {
        const std::string forward = R"("vx": 2, "vy": 2)";
        const std::string backward = R"("vx": -2, "vy": -2)";
        QCOMPARE(Trial("wrap_around", forward).rangeOf(Property::X, 400), std::pair(-6.0, 322.0));
        QCOMPARE(Trial("wrap_around", forward).rangeOf(Property::Y, 400), std::pair(-6.0, 242.0));
        QCOMPARE(Trial("wrap_around", backward).rangeOf(Property::X, 400), std::pair(-12.0, 316.0));
        QCOMPARE(Trial("wrap_around", backward).rangeOf(Property::Y, 400), std::pair(-12.0, 236.0));
        Trial oneWay("wrap_around", R"("vx": 2, "vy": 2, "vars": {"wrap_y": false})");
        oneWay.play(200);
        QCOMPARE(oneWay.place(), QPointF(70, 400));
    }

    void removeOffScreenWaitsUntilItHasBeenSeen() {
        Trial trial("remove_off_screen", R"("x": 500, "vx": -2)");
        trial.play(264);
        QVERIFY(trial.exists());
        trial.play(1);
        QVERIFY(!trial.exists());
    }

    void removeOffScreenGoesByTheCamera() {
        const std::string scrolled = R"("size": [2000, 240], "machine": {"enter": ["camera.x = 1000"]})";
        for (const auto& [place, stays] :
             {std::pair{R"("x": 1100)", true}, {R"("x": 100)", false}, {R"("x": 100, "parallax": 0)", true}}) {
            Trial trial("remove_off_screen", std::string(place) + R"(, "vars": {"wait_until_seen": false})", scrolled);
            trial.play(2);
            QCOMPARE(trial.exists(), stays);
        }
    }
};

FOOTLIGHT_TEST(BehavioursTest)
#include "behaviours_test.moc"
