// What must hold of blocked players on any hill.

#include "engine/image/tile_cell.h"
#include "tests/engine/sim/rooms.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr int side = 16;
constexpr int columns = 24;
constexpr int rows = 10;

/// Ground that rises and falls without a break, between two walls. Slopes that fall are flipped cells.
struct Hills {
    std::vector<int> heights{4 * side}; ///< At each column's left edge, above the layer's bottom.
    std::string tiles;

    explicit Hills(Dice& dice) {
        // By the heights of a rising tile's two edges.
        const std::map<std::pair<int, int>, int> frames{{{0, 16}, 1}, {{0, 8}, 2}, {{8, 16}, 3}, {{8, 8}, 4}};
        std::vector cells(rows, std::vector(columns, -1));
        for (int x = 0; x < columns; ++x) {
            const int from = heights.back();
            const int step = from % side == 0 ? dice.pick({-16, -8, 0, 8, 16}) : dice.pick({-8, 0, 8});
            const int to = heights.emplace_back(from + step < side || from + step > 7 * side ? from : from + step);
            const int full = std::min(from, to) / side;
            for (int y = 0; y < full; ++y)
                cells[rows - 1 - y][x] = 0;
            if (const std::pair edges(std::min(from, to) - full * side, std::max(from, to) - full * side);
                edges.second > 0)
                cells[rows - 1 - full][x] = TileCell{frames.at(edges), {.flipX = to < from}}.number();
        }
        for (const std::vector<int>& row : cells)
            tiles += (tiles.empty() ? "" : ", ") + toJsonText(Json::ofIntegers(row));
    }

    double groundAt(double x) const {
        const int column = std::clamp(toPixel(x / side), 0, columns - 1);
        return rows * side - heights[column] - (heights[column + 1] - heights[column]) * (x / side - column);
    }

    /// `hero` is the rest of that player's keys. The layer is moved and scaled with all else.
    World start(Size body, const std::string& hero, std::uint64_t seed, const std::string& others = "") const {
        return startGame(
            {{"sprites/ground.png", blockOf({5 * side, side})},
             {"sprites/ground.json",
              R"({"frame_size": [16, 16], "tiles": {"1": {"slope": [0, 16]}, "2": {"slope": [0, 8]},
                "3": {"slope": [8, 16]}, "4": {"slope": [8, 8]}}})"},
             {"sprites/hero.png", blockOf(body)},
             {"sprites/hero.json", filled(R"({"origin": [%1, %2]})", body.width / 2, body.height)},
             {"scenes/main.json", filled(R"({"walls": [[-9, -9000, 9, 9200], [%1, -9000, 9, 9200]], "players": [
                {"name": "map", "sprite": "ground", "solid": true, "tiles": [%2]},
                {"name": "hero", "sprite": "hero", "blocked": true, "gravity": 0.3, %3}%4]})",
                                         columns * side, tiles, hero, others)}},
            seed);
    }
};

} // namespace

class SlopesTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkerKeepsItsSpeedAndItsFeetOnTheGround() {
        for (int seed = 0; seed < roundsOr(40); ++seed) {
            Dice dice{Random(seed)};
            const Hills hills(dice);
            const Size body{dice.pick({2, 9, 16, 30, 50}), dice.pick({3, 16, 40})};
            const double speed = dice.pick({0.7, 1.0, 2.5, 9.3, 45.0}) * dice.pick({-1, 1});
            const double middle = 190 + body.width % 2 / 2.0;
            World world =
                hills.start(body,
                            filled(R"("x": 190, "y": %1, "vx": %2, "bounce": 1, "machine": {"update": ["vy = 0"]})",
                                   hills.groundAt(middle), speed),
                            seed);
            const PlayerId hero = world.find("hero");
            for (int tick = 1; tick <= 150; ++tick) {
                const Box before = world.box(hero);
                const double goal =
                    std::clamp(before.left + world.number(hero, Property::Vx), 0.0, 1.0 * columns * side - body.width);
                playTick(world);
                const Box box = world.box(hero);
                const std::string where = filled("seed %1, tick %2, at %3, %4", seed, tick, box.centre().x, box.bottom);
                QVERIFY2(std::fabs(box.left - goal) < 1e-6, where.c_str());
                QVERIFY2(std::fabs(box.bottom - hills.groundAt(box.centre().x)) < 1e-6, where.c_str());
                QVERIFY2(world.number(hero, Property::OnFloor) == 1, where.c_str());
            }
        }
    }

    void aJumperLandsOnTheGroundAndIsNeverHeldBack() {
        int landings = 0;
        for (int seed = 0; seed < roundsOr(40); ++seed) {
            Dice dice{Random(seed)};
            const Hills hills(dice);
            const Size body{dice.pick({4, 12, 16, 40}), dice.pick({8, 24})};
            World world = hills.start(body,
                                      filled(R"j("x": 190, "y": 0, "vars": {"pace": 0}, "machine": {
                "update": ["vx = pace", "vy = on_floor and chance(0.2) ? -random(1, 6) : chance(0.02) ? 50 : vy"],
                "cues": [{"on": "every random(3, 20)", "do": ["pace = random(-10, 10) * %1"]},
                         {"on": "squeezed", "do": ["log('squeezed')"]}]})j",
                                             dice.pick({0.13, 0.5, 3.0})),
                                      seed);
            const PlayerId hero = world.find("hero");
            for (int tick = 1; tick <= 200; ++tick) {
                const bool wasInTheAir = world.number(hero, Property::OnFloor) == 0;
                playTick(world);
                const Box box = world.box(hero);
                const std::string where = filled("seed %1, tick %2, at %3, %4", seed, tick, box.centre().x, box.bottom);
                const double above = hills.groundAt(box.centre().x) - box.bottom;
                const bool stands = world.number(hero, Property::OnFloor) == 1;
                QVERIFY2(above > -1e-6 && (!stands || above < 1e-6) && world.report().log.empty(), where.c_str());
                const bool isStopped = world.number(hero, Property::Vx) == 0 &&
                                       world.variables(Owner::of(hero))["pace"].number != 0 && box.left > 1e-6 &&
                                       box.right < columns * side - 1e-6;
                // Its pace may have changed after it moved.
                stoppedFor_ = isStopped ? stoppedFor_ + 1 : 0;
                QVERIFY2(stoppedFor_ < 2, where.c_str());
                landings += wasInTheAir && stands ? 1 : 0;
            }
        }
        QVERIFY(landings > 100);
    }

    void aCrateIsPushedOverHills() {
        for (int seed = 0; seed < roundsOr(10); ++seed) {
            Dice dice{Random(seed)};
            const Hills hills(dice);
            World world = hills.start(
                {12, 12}, filled(R"("x": 30, "y": %1, "solid": true)", hills.groundAt(30)), seed,
                R"(, {"name": "piston", "sprite": "hero", "solid": true, "scale_y": 20, "x": 18, "y": 200, "vx": 3})");
            for (int tick = 1; tick <= 110; ++tick) {
                playTick(world);
                const Box box = world.box(world.find("hero"));
                QVERIFY2(std::fabs(box.centre().x - 30 - 3 * tick) < 1e-6 &&
                             std::fabs(box.bottom - hills.groundAt(box.centre().x)) < 1e-6,
                         filled("seed %1, tick %2", seed, tick).c_str());
            }
        }
    }

private:
    int stoppedFor_ = 0;
};

FOOTLIGHT_TEST(SlopesTest)
#include "slopes_test.moc"
