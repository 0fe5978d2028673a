#include "engine/base/limits.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/sim/snapshot/world_bytes.h"
#include "tests/support/games.h"

using namespace footlight;

namespace {

#ifndef Q_MOC_RUN // moc cannot read these.
const test::Texts showGame{
    {"game.json", R"({"format": 1, "start": "main", "size": [64, 48]})"},
    {"emitters/fire.json", R"({"count": 10000, "rate": 90, "life": 12, "sway": 2, "gravity": 0.1, "end_opacity": 0})"},
    {"emitters/idle.json", R"({"count": 0})"},
    {"scenes/main.json", R"j({"color": "#406080", "darkness": 0.5, "machine": {"cues": [
        {"on": "after 3", "do": ["burst('fire', 30, 20)", "shake(3, 9)"]}, {"on": "after 6", "do": ["freeze(2)"]},
        {"on": "after 9", "do": ["go('next', 'KIND', 8)"]}]}, "players": [
        {"name": "torch", "text": "Hi", "outline": "#ff0000", "vx": 2, "y": 20, "light": 20, "emitter": "fire"}]})j"},
    {"scenes/next.json",
     R"({"color": "#20a040", "players": [{"name": "a", "shape": "disc", "width": 30, "height": 30}]})"},
    {"scenes/flood.json", R"j({"machine": {"update": [{"repeat": 3000, "do": ["burst('idle', 1, 1)"]}]}})j"},
    {"scenes/rain.json", R"j({"players": [{"name": "cloud", "x": 30, "y": 20, "emitter": "fire"}],
        "machine": {"cues": [{"on": "after 30", "do": ["open('menu', true)"]}]}})j"},
    {"scenes/menu.json", "{}"}};
#endif

SharedGame gameWith(const QString& transition) {
    test::Texts texts = showGame;
    texts["scenes/main.json"] =
        QString::fromStdString(texts["scenes/main.json"]).replace("KIND", transition).toStdString();
    const Compilation compilation = compile(Project(test::filesOf(texts)));
    if (!compilation.playable)
        throw std::runtime_error(toText(compilation.diagnostics.front()));
    return compilation.game;
}

Frame frameOf(const World& world) {
    Frame frame;
    draw(world, frame);
    return frame;
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMomentIsDrawnAlikeFromASmallSnapshot() {
        std::set<std::string> halfWay;
        std::set<std::string> ends;
        for (const char* transition : {"none", "fade", "wipe", "iris", "dissolve", "slide"}) {
            const SharedGame game = gameWith(transition);
            World world(game);
            while (world.tick() < 20) {
                world.step();
                const Bytes bytes = writeWorld(world);
                // It has 10,000 particles, and a frame alone would take 12,288 bytes.
                QVERIFY(bytes.size() < 4000);
                const Frame frame = frameOf(world);
                QVERIFY2(frameOf(test::valueOf(readWorld(game, bytes))) == frame, transition);
                if (world.tick() == 13)
                    halfWay.insert(frame.hash());
            }
            ends.insert(frameOf(world).hash());
        }
        QCOMPARE(halfWay.size(), 6);
        QCOMPARE(ends.size(), 1);
    }

    void aStillEmitterTakesNoMoreRoomAndRestsWithItsScene() {
        const SharedGame game = gameWith("none");
        World world(game, {game->findScene("rain")});
        QVERIFY(frameOf(world) != Frame(game->size));
        const std::size_t first = writeWorld(world).size();
        while (world.tick() < 29)
            world.step();
        QVERIFY(writeWorld(world).size() < first + 8);
        const Frame running = frameOf(world);
        world.step();
        const Frame paused = frameOf(world);
        world.step();
        QVERIFY(running != paused && frameOf(world) == paused);
    }

    void tooManyBurstsNeverStopAGame() {
        const SharedGame game = gameWith("none");
        World world(game, {game->findScene("flood")});
        while (world.tick() < 6 && world.status() == World::Status::Playing)
            world.step();
        QCOMPARE(world.status(), World::Status::Playing);
        QVERIFY(writeWorld(world).size() < 16 * limits::bursts);
    }
};

FOOTLIGHT_TEST(EffectsTest)
#include "effects_test.moc"
