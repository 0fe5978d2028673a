// Quick instructions, lanes and grids must change nothing: random crowds play alike with them and without.

#include "engine/sim/crowds/plans.h"
#include "engine/sim/snapshot/world_bytes.h"
#include "tests/engine/sim/rooms.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// Writes code that is mostly what lanes can do, and now and then what must disturb them.
class CrowdWriter {
public:
    explicit CrowdWriter(int seed) : dice_{Random(seed)}, wildness_(dice_.pick({0, 30, 6})) {}

    Texts game() {
        std::string players = R"j({"name": "hero", "sprite": "dot", "vars": {"a": 1},
            "machine": {"update": ["x += a", "a = x > 90 ? -2 : x < 0 ? 1.5 : a"]}})j";
        const int run = dice_.pick({1, 20, 500});
        for (int i = 0, count = dice_.pick({40, 70, 300}); i < count; ++i) {
            const std::string player =
                filled(R"({"name": "p%1", "role": "%2", "x": %3, "y": %4, "vars": {"a": %5}})", i,
                       i / run % 2 == 0 ? "ant" : "bee", dice_.between(0, 200), dice_.between(0, 200) / 2.0, i % 7);
            players = i == 0 && dice_.oneIn(2) ? filled("%1, %2", player, players) : filled("%1, %2", players, player);
        }
        return {{"game.json", R"({"format": 1, "start": "main", "size": [64, 48], "vars": {"g": 2, "word": "one",
                    "grid": [[1, 2, 3, 4, 5], [6, 7, 8, 9, 0], [5, 4, 3, 2, 1], [0, 9, 8, 7, 6]]}})"},
                {"scenes/main.json", filled(R"({"vars": {"s": 3}, "sort": "%1", "players": [%2]})",
                                            dice_.pick({"y", "list", "list"}), players)},
                {"sprites/dot.png", blockOf({12, 4})},
                {"sprites/dot.json", R"({"frame_size": [6, 4], "origin": [2, 4], "animations": {
                    "rest": {"frames": [0]}, "walk": {"frames": [0, 1], "ticks": 3, "box": [-3, 0, 12, 4]}}})"},
                {"behaviours/extra.json", filled(R"({"machine": {"update": ["y += %1"]}})", dice_.between(-1, 1))},
                {"roles/ant.json", role()},
                {"roles/bee.json", role()}};
    }

private:
    bool isWild() { return wildness_ > 0 && dice_.oneIn(wildness_); }

    std::string number(int depth) {
        if (depth == 0 && isWild()) {
            return dice_.pick({"random(0, 3)", "len(all('ant', 20))", "(exists(nearest('bee')) ? nearest('bee').x : 0)",
                               "(touching('ant') ? 1 : 0)", "(fits(x + 3, y) ? 1 : 0)",
                               "(found_at('bee', x, y) ? 1 : 0)", "count('bee')", "(exists(p3) ? p3.a + p3.y : 0)",
                               "(friend != null ? friend.x : 0)", "cell(floor(a) % 3, tick % 4)", "sin(x * 30000000)",
                               "(game.word == 'one' ? 1 : 0)",
                               "(exists(friend) ? distance(friend) + friend.left : 0)"});
        }
        if (depth == 0)
            return dice_.pick({"x", "y", "vx", "a", "b", "0", "1", "-2", "0.25", "8", "hero.x", "hero.a", "game.g",
                               "scene.s", "tick", "left", "bottom", "camera.width", "distance(hero)"});
        if (dice_.oneIn(7))
            return filled("(%1 ? %2 : %3)", test(depth - 1), number(depth - 1), number(depth - 1));
        QString code = dice_.pick({"(@ + @)",
                                   "(@ - @)",
                                   "(@ * @ / 64)",
                                   "(@ / (1 + abs(@)))",
                                   "(@ % 5)",
                                   "min(@, @, 9)",
                                   "max(@, @)",
                                   "clamp(@, -3, @)",
                                   "floor(@)",
                                   "ceil(@)",
                                   "round(@)",
                                   "sign(@)",
                                   "sqrt(abs(@))",
                                   "sin(@)",
                                   "cos(@)",
                                   "atan2(@, @)",
                                   "lerp(@, @, 0.5)",
                                   "approach(@, @, 2)",
                                   isInFunction_ ? "@" : "mix(@, @)",
                                   "-(@)"});
        if (isWild() && dice_.oneIn(10))
            code = dice_.pick({"min(1, 1 / (tick + x - 220))", "(sqrt(30 - tick + a) < 1 ? 1 : 0)"});
        for (qsizetype at = code.indexOf('@'); at >= 0; at = code.indexOf('@'))
            code.replace(at, 1, QString::fromStdString(number(depth - 1)));
        return code.toStdString();
    }

    std::string test(int depth) {
        if (depth > 0 && dice_.oneIn(3))
            return filled("(%1 %2 %3)", test(depth - 1), dice_.pick({"and", "or", "and not"}), test(depth - 1));
        if (dice_.oneIn(6))
            return "flip_x";
        return filled("(%1 %2 %3)", number(depth), dice_.pick({"<", "<=", ">", ">=", "==", "!="}), number(0));
    }

    std::string action(int depth) {
        if (isWild()) {
            return dice_.pick(
                {R"("game.g = a")", R"("scene.s = b")", R"("hero.x = x")", R"j("friend = nearest('ant')")j",
                 R"j({"if": "exists(friend)", "then": ["friend.a += 1", "friend.x -= 2"]})j",
                 R"j({"if": "exists(friend) and chance(0.02)", "then": ["friend.remove()"]})j",
                 R"j({"if": "chance(0.01)", "then": ["spawn('bee', x, y)"]})j", R"("solid = a > 3")",
                 R"j("to_front()")j", R"("layer = a")", R"("scale = 1 + a % 3")", R"("blocked = true")",
                 R"("game.word = a > 2 ? 'one' : 'two'")", R"("game.grid[1][2] = a")", R"("hero.visible = a > 1")",
                 R"("hero.flip_x = a > 3")", R"("frame = tick % 2")", R"("text = a > 3 ? '{a}' : ''")"});
        }
        if (depth > 0 && dice_.oneIn(3))
            return filled(R"({"if": "%1", "then": %2, "else": %3})", test(1), actions(depth - 1), actions(depth - 1));
        if (dice_.oneIn(6))
            return filled(dice_.pick({R"("flip_x = %1")", R"("animation = %1 ? 'walk' : 'rest'")"}), test(1));
        return filled(dice_.pick({R"j("a = (%1) % 7")j", R"j("b = clamp(%1, -50, 50)")j", R"j("x += sign(%1)")j",
                                  R"j("vy = clamp(%1, -2, 2)")j", R"j("vx = sign(%1) / 2")j"}),
                      number(dice_.between(0, 3)));
    }

    std::string actions(int depth) {
        std::string list = action(depth);
        while (dice_.oneIn(2))
            list += ", " + action(depth);
        return '[' + list + ']';
    }

    std::string state(int index) {
        const auto cue = [&](const std::string& when) {
            return filled(R"({%1, "do": %2, "to": "s%3"})", when, actions(0), dice_.between(0, 2));
        };
        std::string cues = cue(filled(R"("if": "state_ticks > %1 and %2")", dice_.between(0, 9), test(1)));
        for (int timers = dice_.pick({0, 1, 1, 1, 2}); timers > 0; --timers)
            cues += ", " + cue(dice_.pick({R"("on": "after 2 + a")", R"("on": "every 5", "if": "a > 2")"}));
        return filled(R"({"name": "s%1", "enter": %2, "update": %3, "leave": %4, "cues": [%5]%6})", index,
                      dice_.oneIn(2) ? actions(0) : "[]", dice_.oneIn(4) ? "[]" : actions(2),
                      dice_.oneIn(3) ? R"j(["b = state_ticks + (in('s1') ? 1 : 0)"])j" : "[]", cues,
                      isWild() ? R"j(, "steps": ["wait(2)", "tween('b', 4, 3)"])j" : "");
    }

    std::string role() {
        isInFunction_ = true;
        const std::string function =
            filled(R"([{"if": "u < v", "then": ["return u + %1"]}, "let w = v / 2", "return w - u"])", number(1));
        isInFunction_ = false;
        return filled(
            R"({"sprite": "dot", "vars": {"a": 0, "b": 0, "friend": null}, "behaviours": [%1],
            "functions": {"mix": {"with": ["u = 0", "v = 0"], "do": %2},
                "cell": {"with": ["u = 0", "v = 0"], "do": ["return game.grid[u + 1][v + 0] + game.grid[u][v]"]}},
            "machine": {"update": %3, "cues": [%4], "states": [%5, %6, %7]}})",
            dice_.oneIn(4) ? R"("extra")" : "", function, dice_.oneIn(2) ? actions(1) : "[]",
            dice_.pick({"", R"({"on": "hit hero", "do": ["b += 1"]})", R"({"on": "part ant", "do": ["a = 1"]})"}),
            state(0), state(1), state(2));
    }

    Dice dice_;
    int wildness_;
    bool isInFunction_ = false;
};

World withoutShortCuts(World world) {
    world.state().quickCode.reset();
    return world;
}

QString faultOf(const World& world) {
    return world.fault() ? QString::fromStdString(toText(*world.fault())) : QString();
}

Plan planOf(const World& world, Slot slot) {
    Plans plans;
    Plan& plan = plans[plans.of(world.state(), slot)];
    plans.translate(world.state(), plan);
    return plan;
}

} // namespace

class ShortCutsTest : public QObject {
    Q_OBJECT

private slots:
    void randomCrowdsPlayAlike() {
        const int rounds = roundsOr(250);
        int withLanes = 0;
        int withHops = 0;
        int faults = 0;
        for (int seed = 0; seed < rounds; ++seed) {
            World quick = startGame(CrowdWriter(seed).game());
            World plain = withoutShortCuts(quick);
            if (!quick.fault()) {
                withLanes += planOf(quick, 5).steady ? 1 : 0;
                withHops += planOf(quick, 5).eventful ? 1 : 0;
            }
            while (quick.tick() < 40 && !quick.fault()) {
                // A copy knows nothing of the plans that its notes were made with.
                if (quick.tick() == 25)
                    quick = World(quick);
                quick.step();
                plain.step();
                QCOMPARE(faultOf(quick), faultOf(plain));
                QVERIFY2(hashOf(quick) == hashOf(plain), filled("seed %1, tick %2", seed, quick.tick()).c_str());
            }
            faults += quick.fault() ? 1 : 0;
        }
        QCOMPARE_GT(withLanes, rounds / 2);
        QCOMPARE_GT(withHops, rounds / 8);
        QVERIFY2(faults > 0 && faults < rounds / 4, qPrintable(QString::number(faults)));
    }

    void everyInstructionSetGivesTheSameNumbers() {
        Dice dice{Random(1)};
        std::vector<LaneValues> columns(5);
        for (std::size_t i = 0; i < 3 * blockSize; ++i)
            columns[i % 3].lanes[i / 3] = dice.pick({0.0, -0.0, 1.0, 0.5, -2.5, 1e300, dice.between(-999, 999) / 7.0});
        for (int op = 0; op <= static_cast<int>(LaneOp::Doubt); ++op) {
            supportedStepRunners().front()(std::array{LaneStep{LaneOp(op), 3, 0, 1, 2}}, columns.data(), blockSize);
            for (const StepRunner runSteps : supportedStepRunners()) {
                runSteps(std::array{LaneStep{LaneOp(op), 4, 0, 1, 2}}, columns.data(), blockSize);
                for (std::size_t lane = 0; lane < blockSize; ++lane)
                    QCOMPARE(QString::asprintf("%a", columns[4].lanes[lane]),
                             QString::asprintf("%a", columns[3].lanes[lane]));
            }
        }
    }

    void lanesGiveTheSineOfOnePlayer() {
        Dice dice{Random(2)};
        std::vector<LaneValues> columns(2);
        for (int round = 0; round < 200; ++round) {
            for (double& angle : std::span(columns[0].lanes).first(blockSize))
                angle = dice.between(-99'999, 99'999) * dice.pick({1.0, 15.0, 1 / 7.0, 1e-9, 1e4});
            supportedStepRunners().back()(std::array{LaneStep{LaneOp::Sin, 1}}, columns.data(), blockSize);
            for (std::size_t lane = 0; lane < blockSize; ++lane) {
                const double angle = columns[0].lanes[lane];
                QCOMPARE(QString::asprintf("%a", columns[1].lanes[lane]), QString::asprintf("%a", sinDegrees(angle)));
                QVERIFY(std::fabs(floorMod(angle, 360)) ==
                        std::fmod(angle, 360) + (std::fmod(angle, 360) < 0 ? 360 : 0));
            }
        }
    }

    void aGridRefusesWhatIsNoIndex_data() {
        QTest::addColumn<QString>("place");
        for (const char* place : {"[n + 1][n + 2]", "[n - 1][n + 0]", "[n + 2][n + 0]", "[n + 0.5][n + 0]",
                                  "[n + 0][n + 0.000000000001]", "[n + 0][n + 4503599627370496]"})
            QTest::newRow(place) << place;
    }

    void aGridRefusesWhatIsNoIndex() {
        QFETCH(QString, place);
        World quick = startGame({{"game.json", R"({"format": 1, "start": "main"})"},
                                 {"scenes/main.json", filled(R"({"vars": {"grid": [[1, 2, 3], [4, 5]], "a": 0},
                                     "machine": {"update": ["let n = 0", "a = grid%1"]}})",
                                                             place.toStdString())}});
        World plain = withoutShortCuts(quick);
        quick.step();
        plain.step();
        QVERIFY(quick.fault());
        QCOMPARE(faultOf(quick), faultOf(plain));
    }

    void wholeGamesPlayAlike_data() {
        QTest::addColumn<QString>("folder");
        for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "tests/bench/games"))
            QTest::newRow(toText(entry.path().filename()).c_str()) << QString(toText(entry.path()).c_str());
    }

    void wholeGamesPlayAlike() {
        QFETCH(QString, folder);
        World quick = startGame(textsOf(valueOf(openFolder(folder.toStdString()))));
        World plain = withoutShortCuts(quick);
        while (quick.tick() < 200) {
            playTick(quick);
            playTick(plain);
            QCOMPARE(hashOf(quick), hashOf(plain));
        }
    }
};

FOOTLIGHT_TEST(ShortCutsTest)
#include "short_cuts_test.moc"
