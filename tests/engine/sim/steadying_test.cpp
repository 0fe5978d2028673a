// Where riders and diagonal walkers are drawn, as read from the screen.

#include "engine/draw/draw.h"
#include "tests/engine/sim/rooms.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr Color heroInk{255, 0, 0};
constexpr Color markInk{0, 0, 255};

/// A scene with a red `hero` sprite and a blue `mark` one, larger than the screen.
World startWith(const std::string& players, bool followed) {
    return startGame({{"sprites/hero.png", blockOf({4, 4}, heroInk)},
                      {"sprites/mark.png", blockOf({20, 2}, markInk)},
                      {"sprites/crate.png", blockOf({6, 3}, {0, 255, 0})},
                      {"scenes/main.json",
                       filled(R"({"size": [400, 400], "players": [%1], "machine": {"enter": [%2]}})", players,
                              followed ? R"("camera.follow = hero")" : R"("camera.x = 170", "camera.y = 175")")}});
}

struct Sighting {
    Point hero;
    Point mark;
};

Sighting playAndLook(World& world) {
    playTick(world);
    Frame frame;
    draw(world, frame);
    const auto cornerOf = [&](Color ink) {
        const auto at = static_cast<int>(std::ranges::find(frame.pixels(), ink) - frame.pixels().begin());
        if (at == frame.size().area())
            throw std::runtime_error("a player is off the screen");
        return Point{at % frame.size().width, at / frame.size().width};
    };
    return {cornerOf(heroInk), cornerOf(markInk)};
}

} // namespace

class SteadyingTest : public QObject {
    Q_OBJECT

private slots:
    void aRiderStepsWithItsPlatform() {
        for (int seed = 0; seed < roundsOr(48); ++seed) {
            Dice dice{Random(seed)};
            const bool followed = seed % 2 == 0;
            const bool onCrate = seed % 4 < 2;
            const Vec2 speed{dice.pick({0.5, -0.5, 0.3, -0.7}), dice.pick({0.0, 0.5, -0.5, 0.1})};
            std::string players = filled(
                R"j({"name": "hero", "sprite": "hero", "blocked": true, "gravity": 0.3, "x": %1, "y": %2},
                    {"name": "mark", "sprite": "mark", "solid": true, "x": 192, "y": 200, "machine": {
                      "update": ["vx = tick % 9 < 6 ? %3 : 0", "y += tick % 9 < 6 ? %4 : 0"]}})j",
                200 + dice.between(0, 9) / 10.0, onCrate ? 193 : 196, speed.x, speed.y);
            if (onCrate)
                players +=
                    R"(, {"name": "crate", "sprite": "crate", "blocked": true, "solid": true, "gravity": 0.3, "x": 199.6, "y": 197})";
            World world = startWith(players, followed);
            const Sighting first = playAndLook(world);
            QCOMPARE(first.mark.y - first.hero.y, onCrate ? 7 : 4);
            for (int tick = 2; tick <= 30; ++tick) {
                const Sighting now = playAndLook(world);
                QVERIFY2(now.hero - now.mark == first.hero - first.mark && (now.hero == first.hero || !followed),
                         filled("seed %1, tick %2", seed, tick).c_str());
            }
        }
    }

    void aRiderThatAWallHoldsBackStandsStill() {
        World world =
            startWith(R"({"name": "hero", "sprite": "hero", "blocked": true, "gravity": 0.3, "x": 200, "y": 196},
            {"name": "mark", "sprite": "mark", "solid": true, "x": 186, "y": 200, "vx": 0.5},
            {"name": "crate", "sprite": "crate", "solid": true, "x": 204, "y": 196})",
                      false);
        for (int tick = 1; tick <= 20; ++tick)
            QVERIFY(playAndLook(world).hero == (Point{30, 21}));
    }

    void aDiagonalWalkIsAStraightLine() {
        for (int seed = 0; seed < roundsOr(96); ++seed) {
            Dice dice{Random(seed)};
            const bool followed = seed % 2 == 0;
            const Point way{dice.pick({-1, 1}), dice.pick({-1, 1})};
            const double speed = dice.pick({0.3, 0.5, std::sqrt(0.5), 1.06});
            const std::array means{R"j("update": ["vx = tick < 14 ? %1 : 0", "vy = tick < 14 ? %2 : 0"])j",
                                   R"j("update": ["x += tick < 14 ? %1 : 0", "y += tick < 14 ? %2 : 0"])j",
                                   R"j("steps": ["walk_to(x + 12 * %1, y + 12 * %2, abs(%1) * sqrt(2))"])j"};
            const Vec2 start{200 + dice.between(0, 9) / 10.0, 200 + dice.between(0, 9) / 10.0};
            World world = startWith(filled(R"({"name": "mark", "sprite": "mark", "x": 185, "y": 200},
                          {"name": "hero", "sprite": "hero", "x": %1, "y": %2, "machine": {%3}})",
                                           start.x, start.y, filled(means[seed / 2 % 3], way.x * speed, way.y * speed)),
                                    followed);
            Sighting last = playAndLook(world);
            int crooked = 0;
            for (int tick = 2; tick <= 20; ++tick) {
                const Sighting now = playAndLook(world);
                const Point step = (now.hero - now.mark) - (last.hero - last.mark);
                const auto where = [&] { return filled("seed %1, tick %2", seed, tick); };
                QVERIFY2(step.x * way.x >= 0 && step.y * way.y >= 0, where().c_str());
                QVERIFY2((tick < 14 || step == Point()) && (!followed || now.hero == last.hero), where().c_str());
                // It may take one step to bring the two coordinates into time.
                crooked += step.x * way.x == step.y * way.y ? 0 : 1;
                QVERIFY2(crooked <= 1, where().c_str());
                const Box truly = world.box(world.find("hero"));
                const Point drawn = now.hero - now.mark + Point{185, 200};
                QVERIFY2(std::fabs(drawn.x - truly.left) < 1 && std::fabs(drawn.y - truly.top) < 1, where().c_str());
                last = now;
            }
        }
    }
};

FOOTLIGHT_TEST(SteadyingTest)
#include "steadying_test.moc"
