// What must hold of blocked players in any room, whatever moves there and however their boxes change.

#include "engine/sim/space/obstacles.h"
#include "engine/sim/space/slopes.h"
#include "tests/engine/sim/rooms.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr Rect chamber{0, 0, 120, 90};
constexpr int blockedCount = 4;

/// Seeds that are known to bring about something rare, and then the usual ones.
std::vector<int> seedsOf(std::vector<int> rare, int rounds) {
    for (int seed = 0; seed < roundsOr(rounds); ++seed)
        rare.push_back(seed);
    return rare;
}

std::string randomBoxIn(Dice& dice, Size size) {
    const int width = dice.between(4, size.width);
    const int height = dice.between(4, size.height);
    const int x = dice.between(0, size.width - width);
    return textOf({x, dice.between(0, size.height - height), width, height});
}

/// Thin walls round blocks, tiles and moving solids. `b0` to `b3` are blocked, start clear of the outer walls, and
/// keep changing their speed and their box.
Texts randomChamber(Dice& dice, bool hasSlopes) {
    const int thick = dice.pick({1, 2, 8});
    std::string walls = filled("%1, %2, %3, %4", textOf({-thick, -thick, 120 + 2 * thick, thick}),
                               textOf({-thick, 90, 120 + 2 * thick, thick}), textOf({-thick, 0, thick, 90}),
                               textOf({120, 0, thick, 90}));
    for (int i = dice.between(0, 4); i > 0; --i)
        walls += ", " + textOf({dice.between(0, 110), dice.between(0, 80), dice.between(1, 30), dice.between(1, 20)});

    Texts texts{{"sprites/tile.png", blockOf({30, 6})},
                {"sprites/tile.json", hasSlopes ? R"({"frame_size": [6, 6], "tiles": {"1": {"slope": [0, 6]},
                    "2": {"slope": [0, 3]}, "3": {"slope": [3, 6]}, "4": {"slope": [0, 6], "solid": "top"}}})"
                                                : R"({"frame_size": [6, 6]})"}};
    const auto randomTile = [&] {
        return hasSlopes ? TileCell{dice.between(0, 4), Orientation::numbered(dice.between(0, 7))}.number() : 0;
    };
    std::vector<std::string> players;
    std::string tiles;
    for (int i = 0; i < 40; ++i)
        tiles += (i == 0 ? "" : i % 10 == 0 ? "], [" : ", ") + std::to_string(dice.oneIn(4) ? randomTile() : -1);
    if (dice.oneIn(2) || hasSlopes)
        players.push_back(
            filled(R"({"name": "map", "sprite": "tile", "solid": true, "x": 30.5, "y": 66, "tiles": [[%1]]})", tiles));
    for (int i = dice.between(0, 3); i > 0; --i) {
        texts[filled("sprites/s%1.png", i)] = blockOf({dice.between(4, 50), dice.between(2, 20)});
        const double speed = dice.pick({0.5, 1.0, 2.5, 7.0});
        const Point at{dice.between(0, 100), dice.between(0, 80)};
        players.push_back(filled(
            R"j({"name": "s%1", "sprite": "s%1", "solid": %2, "x": %3, "y": %4, "vars": {"top_speed": %5}, "machine": {"cues": [
                {"on": "every random(5, 30)", "do": ["vx = random(-1, 1) * top_speed * (chance(0.6) ? 1 : 0)", "vy = random(-1, 1) * top_speed"]},
                {"on": "every 1", "do": ["vx = x < -20 ? abs(vx) : x > 120 ? -abs(vx) : vx", "vy = y < -9 ? abs(vy) : y > 90 ? -abs(vy) : vy"]}]}})j",
            i, dice.oneIn(4) ? "\"top\"" : "true", at.x, at.y, speed));
    }
    for (int i = 0; i < blockedCount; ++i) {
        const Size size{dice.between(4, 14), dice.between(4, 14)};
        texts[filled("sprites/b%1.png", i)] = blockOf(size);
        const std::array boxes{randomBoxIn(dice, size), randomBoxIn(dice, size)};
        const Point origin = dice.oneIn(2) ? Point() : Point{size.width / 2, size.height};
        texts[filled("sprites/b%1.json", i)] = filled(
            R"({"origin": [%1, %2], "animations": {"a": {"frames": [0], "box": %3}, "b": {"frames": [0], "box": %4}}})",
            origin.x, origin.y, boxes[0], boxes[1]);
        const Point at{dice.between(30, 90), dice.between(30, 60)};
        const double gravity = dice.pick({0.0, 0.3});
        const double speed = dice.pick({1.0, 3.0, 40.0});
        players.push_back(filled(
            R"j({"name": "b%1", "sprite": "b%1", "blocked": true, "solid": %2, "x": %3, "y": %4, "gravity": %5,
                "vars": {"top_speed": %6, "squeezes": 0}, "machine": {"cues": [
                {"on": "every random(3, 20)", "do": ["vx = random(-1, 1) * top_speed", "vy = random(-1, 1) * top_speed"]},
                {"on": "every random(3, 40)", "do": ["scale = random(0.6, 1.8)"]},
                {"on": "every random(3, 40)", "do": ["flip_y = chance(0.3)"]},
                {"on": "every random(3, 20)", "do": ["let edge = left", "flip_x = not flip_x", "x += chance(0.5) ? edge - left : 0"]},
                {"on": "every random(3, 40)", "do": ["animation = chance(0.5) ? 'a' : 'b'"]},
                {"on": "squeezed", "do": ["squeezes += 1"]}]}})j",
            i, dice.oneIn(2) ? "true" : "false", at.x, at.y, gravity, speed));
    }
    std::string list;
    while (!players.empty()) {
        const auto next = players.begin() + dice.between(0, static_cast<int>(players.size()) - 1);
        list += (list.empty() ? "" : ", ") + *next;
        players.erase(next);
    }
    texts["scenes/main.json"] = filled(R"({"walls": [%1], "players": [%2]})", walls, list);
    return texts;
}

Box roomOf(const World& world, PlayerId player) {
    return roomTakenBy(world.state(), player.slot).moved(world.state().cast.properties[player.slot].position());
}

bool isSqueezed(const World& world, Slot slot) {
    return world.state().cast.footings[slot].squeezed;
}

/// An overlap is allowed with a floor that stops only from above, and with a solid that is itself squeezed.
bool isClear(const World& world, PlayerId player, const Box& box, bool ofAll) {
    std::vector<Obstacle> obstacles;
    forEachObstacle(world.state(), world.state().stages[0], withGroundBeneath(box, box), [&](const Obstacle& obstacle) {
        if (obstacle.solid != player.slot)
            obstacles.push_back(obstacle);
    });
    levelFor(box, obstacles);
    bool clear = true;
    for (const Obstacle& obstacle : obstacles) {
        const bool allowed = obstacle.topOnly || (obstacle.solid != noSlot && isSqueezed(world, obstacle.solid));
        clear &= !isInside(box.grown(-1e-6), obstacle.box) || (allowed && !ofAll);
    }
    return clear;
}

bool hasShortWayOut(const World& world, PlayerId player) {
    for (int y = -3; y <= 3; ++y) {
        for (int x = -3; x <= 3; ++x) {
            const Box moved = world.box(player).moved({1.0 * x, 1.0 * y});
            if ((x != 0 || y != 0) && encloses(moved, roomOf(world, player)) && isClear(world, player, moved, true))
                return true;
        }
    }
    return false;
}

int squeezesOf(const World& world, PlayerId player) {
    return world.variables(Owner::of(player))["squeezes"].integerOr(-1);
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyIsLeftInAnObstacleOrLeavesTheRoom_data() {
        QTest::addColumn<bool>("hasSlopes");
        QTest::newRow("blocks") << false;
        QTest::newRow("slopes") << true;
    }

    void nobodyIsLeftInAnObstacleOrLeavesTheRoom() {
        QFETCH(const bool, hasSlopes);
        int squeezes = 0;
        for (const int seed : seedsOf({862, 1301, 1378, 1841, 2153, 2366}, 40)) {
            Dice dice{Random(seed)};
            World world = startGame(randomChamber(dice, hasSlopes), seed);
            std::array<int, blockedCount> expected{};
            std::array<int, blockedCount> squeezedFor{};
            std::array<int, blockedCount> couldLeaveFor{};
            for (int tick = 1; tick <= 200; ++tick) {
                playTick(world);
                for (int i = 0; i < blockedCount; ++i) {
                    const PlayerId player = world.find("b" + std::to_string(i));
                    const auto where = [&] { return filled("seed %1, tick %2, b%3", seed, tick, i); };
                    QVERIFY2(encloses(Box::of(chamber).grown(1e-6), roomOf(world, player)), where().c_str());
                    const bool squeezed = isSqueezed(world, player.slot);
                    QVERIFY2(squeezed || isClear(world, player, world.box(player), false), where().c_str());
                    // Room that another makes later in a tick is used in the next, if it is still there.
                    couldLeaveFor[i] = squeezed && hasShortWayOut(world, player) ? couldLeaveFor[i] + 1 : 0;
                    QVERIFY2(couldLeaveFor[i] < 4, where().c_str());
                    squeezedFor[i] = squeezed ? squeezedFor[i] + 1 : 0;
                    if (squeezedFor[i] == 1) {
                        QVERIFY2(squeezesOf(world, player) == ++expected[i], where().c_str());
                        ++squeezes;
                    }
                }
            }
        }
        QVERIFY(squeezes > 20);
    }

    /// The piston spans the room, so there is no way round it. It stops short of the walls.
    void aPlayerStaysOnItsSideOfAPiston() {
        for (int seed = 0; seed < roundsOr(60); ++seed) {
            Dice dice{Random(seed)};
            const Axis& axis = seed % 2 == 0 ? down : across;
            const int thick = dice.pick({1, 3, 12});
            const std::string way = axis.isUpright() ? "y" : "x";
            const double speed = dice.pick({0.5, 1.0, 3.3, 25.0});
            const int start = dice.pick({2, 48});
            const double gravity = dice.pick({0.0, 0.4});
            World world = startGame(
                {{"sprites/piston.png", blockOf(axis.isUpright() ? Size{60, thick} : Size{thick, 60})},
                 {"sprites/hero.png", blockOf({10, 10})},
                 {"scenes/main.json",
                  filled(R"j({"walls": [[-1, -1, 62, 1], [-1, 60, 62, 1], [-1, 0, 1, 60], [60, 0, 1, 60]], "players": [
                    {"name": "hero", "sprite": "hero", "blocked": true, "solid": %1, "x": %2, "y": %2, "gravity": %3, "machine": {"cues": [
                      {"on": "every random(3, 20)", "do": ["vx = random(-9, 9)", "vy = random(-9, 9)"]},
                      {"on": "every random(3, 30)", "do": ["scale = random(0.5, 2)", "flip_x = chance(0.5)", "flip_y = chance(0.5)"]}]}},
                    {"name": "piston", "sprite": "piston", "solid": true, "%4": 24, "vars": {"goal": 24}, "machine": {
                      "update": ["%4 += clamp(goal - %4, -%5, %5)"],
                      "cues": [{"on": "every random(10, 60)", "do": ["goal = clamp(random(-30, 90), 0.5, 59.5 - %6)"]}]}}]})j",
                         dice.oneIn(2) ? "true" : "false", start, gravity, way, speed, thick)}},
                seed);
            for (int tick = 1; tick <= 300; ++tick) {
                playTick(world);
                const Box hero = roomOf(world, world.find("hero"));
                QVERIFY2(axis.gap(hero, world.box(world.find("piston")), start < 24) > -1e-6 &&
                             encloses(Box{0, 0, 60, 60}.grown(1e-6), hero),
                         filled("seed %1, tick %2", seed, tick).c_str());
            }
        }
    }

    void aStackRidesAsOneInAnyOrder() {
        for (int seed = 0; seed < roundsOr(40); ++seed) {
            Dice dice{Random(seed)};
            const int height = dice.between(2, 6);
            const double speed = dice.pick({0.5, 2.0, 30.0});
            std::vector<std::string> players{filled(
                R"j({"name": "lift", "sprite": "crate", "solid": %1, "machine": {"cues": [
                    {"on": "every 7", "do": ["vx = random(-1, 1) * %2", "vy = random(-1, 1) * %2"]}]}})j",
                dice.oneIn(2) ? "true" : "\"top\"", speed)};
            std::vector<double> offsets;
            for (int i = 0; i < height; ++i) {
                offsets.push_back(dice.between(0, 12) / 4.0);
                const std::string crate = filled(
                    R"({"name": "c%1", "sprite": "crate", "blocked": true, "gravity": 0.3, "solid": %2, "x": %3, "y": %4})",
                    i, i + 1 < height || dice.oneIn(2) ? "true" : "false", offsets[i], -8 * (i + 1));
                players.insert(players.begin() + dice.between(0, i + 1), crate);
            }
            std::string list;
            for (const std::string& player : players)
                list += (list.empty() ? "" : ", ") + player;
            World world = startGame(
                {{"sprites/crate.png", blockOf({8, 8})}, {"scenes/main.json", filled(R"({"players": [%1]})", list)}},
                seed);
            for (int tick = 1; tick <= 60; ++tick) {
                playTick(world);
                const Box lift = world.box(world.find("lift"));
                for (int i = 0; i < height; ++i) {
                    const PlayerId crate = world.find("c" + std::to_string(i));
                    const Vec2 off = world.box(crate).centre() - lift.centre() - Vec2{offsets[i], -8.0 * (i + 1)};
                    QVERIFY2(off.length() < 1e-6 && world.number(crate, Property::OnFloor) == 1,
                             filled("seed %1, tick %2, c%3", seed, tick, i).c_str());
                }
            }
        }
    }

    /// The same flights in steps too small to pass anything show what should be hit.
    void aFastPlayerHitsWhatASlowOneWould() {
        int hits = 0;
        for (const int seed : seedsOf({313, 757, 2130}, 100)) {
            Dice dice{Random(seed)};
            const auto speed = [&](int most) { return dice.between(-most * 10, most * 10) / 10.0; };
            const Vec2 shot{20 + speed(15), speed(8)};
            const Vec2 post{speed(3), speed(3)};
            const double y = speed(20) + 0.013;
            World world = startGame(
                {{"sprites/shot.png", blockOf({2, 2})},
                 {"sprites/post.png", blockOf({2, 24})},
                 {"scenes/main.json", filled(R"j({"players": [
                    {"name": "shot", "sprite": "shot", "blocked": %1, "vx": %2, "vy": %3, "machine": {"cues": [{"on": "hit post", "do": ["log(1)"]}]}},
                    {"name": "post", "sprite": "post", "x": 41.007, "y": %4, "vx": %5, "vy": %6, "machine": {"cues": [{"on": "hit shot", "do": ["log(2)"]}]}}]})j",
                                             seed % 2 == 0 ? "true" : "false", shot.x, shot.y, y, post.x, post.y)}});
            bool meets = false;
            for (int i = 0; i <= 8000; ++i)
                meets |= Box{0, 0, 2, 2}.moved((shot - post) * (i / 1000.0)).overlaps({41.007, y, 43.007, y + 24});
            std::size_t heard = 0;
            for (int tick = 1; tick <= 8; ++tick) {
                playTick(world);
                heard += world.report().log.size();
            }
            QVERIFY2(heard == (meets ? 2U : 0U), filled("seed %1", seed).c_str());
            hits += meets ? 1 : 0;
        }
        QVERIFY(hits > 15);
    }
};

FOOTLIGHT_TEST(MotionTest)
#include "motion_test.moc"
