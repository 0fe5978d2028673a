#include "engine/draw/draw.h"
#include "tests/engine/sim/rooms.h"

using namespace footlight;
using namespace footlight::test;

namespace {

Frame frameOf(const World& world) {
    Frame frame;
    draw(world, frame);
    return frame;
}

Frame afterTicks(Texts texts, Size screen, int ticks) {
    texts["game.json"] = filled(R"({"format": 1, "start": "main", "size": [%1, %2]})", screen.width, screen.height);
    World world = startGame(std::move(texts));
    for (int tick = 0; tick < ticks; ++tick)
        playTick(world);
    return frameOf(world);
}

/// How often a series of places turns back.
int turnsIn(std::span<const int> places) {
    int turns = 0;
    int way = 0;
    for (std::size_t i = 1; i < places.size(); ++i) {
        if (const int step = places[i] - places[i - 1]; step != 0)
            turns += std::exchange(way, step) * step < 0 ? 1 : 0;
    }
    return turns;
}

constexpr const char* busyScene = R"j({"size": [300, 200], "color": "#405060", "darkness": 0.7,
                            "camera": {"follow": "hero", "zoom": %1, "smoothing": 3},
                            "machine": {"enter": ["burst('puff', 104, 80)", "shake(2, 20)"]},
                            "players": [{"name": "far", "sprite": "block", "x": 40, "y": 35, "parallax": 0.5, "repeat_x": true},
                                        {"name": "hero", "sprite": "block", "x": 100, "y": 80, "vx": 0.7, "light": 9}]})j";

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void neitherThePlayerNorTheSceneryJitters() {
        for (int seed = 0; seed < 150; ++seed) {
            Dice dice{Random(seed)};
            const double speed = dice.between(1, 60) / dice.pick({10.0, 16.0, 7.0}) * dice.pick({-1, 1});
            const int deadZone = dice.pick({0, 0, 9, 20});
            const int ahead = dice.pick({0, 0, 12});
            const double smoothing = dice.pick({0.0, 1.0, 2.5, 5.0, 10.0});
            const std::string scene = filled(
                R"({"size": [9000, 48], "players": [{"name": "hero", "x": %1, "vx": %2}],
                    "camera": {"follow": "hero", "smoothing": %3, "dead_zone_width": %4, "look_ahead_x": %5}})",
                4500 + dice.between(0, 9) / 10.0, speed, smoothing, deadZone, ahead);
            World world = startGame({{"scenes/main.json", scene}});
            std::vector<int> corners;
            std::vector<int> onScreen;
            for (int tick = 0; tick < 250; ++tick) {
                playTick(world);
                corners.push_back(world.view().x);
                onScreen.push_back(toPixel(world.number(world.find("hero"), Property::X)) - world.view().x);
            }
            QVERIFY2(turnsIn(corners) == 0 && corners.front() != corners.back(), scene.c_str());
            // Looking ahead takes the player back across the screen, and then the lag forward again.
            QVERIFY2(turnsIn(onScreen) <= (ahead > 0 ? 2 : 0), scene.c_str());
        }
    }

    void zoomEnlargesAllThatASceneDraws() {
        const auto game = [](int zoom) {
            return Texts{{"emitters/puff.json", "{}"},
                         {"sprites/block.png", blockOf({5, 3})},
                         {"scenes/main.json", filled(busyScene, zoom)}};
        };
        const Frame small = afterTicks(game(1), {32, 24}, 6);
        const Frame large = afterTicks(game(3), {96, 72}, 6);
        for (int y = 0; y < 72; ++y) {
            for (int x = 0; x < 96; ++x)
                QVERIFY(large.at({x, y}) == small.at({x / 3, y / 3}));
        }
    }

    void eachSceneHasItsOwnZoom() {
        const auto game = [](int beneath, int onTop) {
            const char* dot =
                R"({"camera": {"zoom": %1}, %2 "players": [{"name": "%3", "shape": "box", "x": 1, "width": 1,
                                  "height": 1, "color": "%4", "blend": "add"}]})";
            return Texts{{"scenes/main.json", filled(dot, beneath, R"("opens": ["panel"],)", "a", "#ff0000")},
                         {"scenes/panel.json", filled(dot, onTop, "", "b", "#0000ff")}};
        };
        const auto topRow = [](const Frame& frame) {
            QString row;
            for (int x = 0; x < frame.size().width; ++x)
                row += ".rbm"[frame.at({x, 0}).r / 255 + frame.at({x, 0}).b / 255 * 2];
            return row;
        };
        QCOMPARE(topRow(afterTicks(game(3, 1), {7, 4}, 1)), ".b.rrr.");
        QCOMPARE(topRow(afterTicks(game(1, 3), {7, 4}, 1)), ".r.bbb.");
        QCOMPARE(topRow(afterTicks(game(2, 3), {7, 4}, 1)), "..rmbb.");
    }

    void aBubblePointsAtItsSpeakerWhenZoomed() {
        const auto game = [](int zoom, int side) {
            return Texts{
                {"scenes/main.json", filled(R"j({"camera": {"zoom": %1}, "players": [{"name": "hero", "shape": "box",
                "x": %2, "y": %2, "width": %3, "height": %3, "machine": {"steps": ["self.say('Hi')"]}}]})j",
                                            zoom, 10 * side, side)}};
        };
        QVERIFY(afterTicks(game(2, 4), {160, 120}, 2) == afterTicks(game(1, 8), {160, 120}, 2));
    }

    void theNamesThatACameraUsesAreChecked() {
        const auto faultIn = [](const char* scene) {
            const Compilation compiled = compile(
                Project(filesOf({{"game.json", R"({"format": 1, "start": "main"})"}, {"scenes/main.json", scene}})));
            return compiled.playable ? QString() : QString::fromStdString(toText(compiled.diagnostics[0]));
        };
        VERIFY_CONTAINS(faultIn(R"({"camera": {"follow": "hero"}})"), "unknown player 'hero'");
        VERIFY_CONTAINS(faultIn(R"({"camera": {"room": "hall"}})"), "unknown zone 'hall'");
        VERIFY_CONTAINS(faultIn(R"({"machine": {"enter": ["camera.room = 'hall'"]}})"), "unknown zone 'hall'");
    }
};

FOOTLIGHT_TEST(CameraTest)
#include "camera_test.moc"
