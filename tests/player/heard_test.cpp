// What a game sounds like, from its cues to its samples.

#include "engine/audio/wav.h"
#include "engine/sim/snapshot/snapshot.h"
#include "player/headless/sound_recorder.h"
#include "tests/engine/audio/listening.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr int tickFrames = Mixer::usualRate / 20;

/// It has 20 ticks in a second, and steady tones of amplitude 0.5 that are named by their pitch.
SharedGame gameWith(const std::string& scene, Texts more = {}) {
    more["game.json"] = R"({"format": 1, "start": "a", "tick_rate": 20, "size": [100, 100]})";
    more["scenes/a.json"] = scene;
    for (const std::string hertz : {"500", "900"})
        more["sounds/hz" + hertz + ".json"] =
            R"({"effect": {"wave": "sine", "volume": 1, "seconds": 9, "hertz": )" + hertz + "}}";
    return playable(filesOf(more));
}

class Hearing {
public:
    Hearing(World world, int ticks) {
        SoundRecorder recorder;
        for (int tick = 0; tick <= ticks; ++tick, world.step())
            recorder.follow(world);
        sound_ = recorder.sound();
    }

    std::vector<float> samples(int tick, int ear = 0, int ticks = 1) const {
        std::vector<float> part;
        for (int frame = tick * tickFrames; frame < (tick + ticks) * tickFrames; ++frame)
            part.push_back(static_cast<float>(sound_.samples.at(2 * frame + ear)) / 32768);
        return part;
    }
    /// In percent of a tone's own.
    int volume(int tick, double hertz, int ear = 0) const {
        return static_cast<int>(std::lround(200 * strengthAt(samples(tick, ear), hertz)));
    }

private:
    Pcm sound_;
};

const char* const engineRoom = R"json({"players": [{"name": "car", "x": 50, "y": 50, "machine": {"states": [
    {"name": "parked", "cues": [{"on": "after 2", "to": "driving"}]},
    {"name": "driving", "enter": ["self.loop('hz500')"], "steps": ["wait(2)", "x = 0", "wait(3)", "self.loop('hz500', 1, 2)"],
     "cues": [{"on": "after 8", "to": "broken"}]},
    {"name": "broken"}]}}]})json";

} // namespace

class HeardTest : public QObject {
    Q_OBJECT

private slots:
    void aLoopLastsAsLongAsItsStateAndFollowsItsPlayer() {
        const Hearing heard(World(gameWith(engineRoom)), 12);
        QCOMPARE(heard.volume(1, 500), 0);
        QVERIFY(heard.volume(3, 500) == 100 && heard.volume(3, 500, 1) == 100);
        QVERIFY(heard.volume(6, 500) == 100 && heard.volume(6, 500, 1) == 20);
        QVERIFY(heard.volume(8, 500) == 0 && heard.volume(8, 1000) == 100);
        QCOMPARE(peakOf(heard.samples(11)), 0.0F);
        QVERIFY(largestJump(heard.samples(0, 0, 12)) < 0.07);
    }

    void loopsAndMusicAreRightAfterARewind() {
        const SharedGame game = gameWith(R"json({"music": "song", "machine": {"enter": ["loop('hz500', 0.2)"]}})json",
                                         {{"sounds/song.json", R"({"tune": {"tempo": 150, "beats": 1,
            "voices": [{"name": "v", "instrument": {"wave": "sine", "volume": 1}}],
            "patterns": [{"name": "p", "bars": 1, "notes": {"v": ["A5 - A6 -"]}}]}})"}});
        World world(game);
        while (world.tick() < 20)
            world.step();
        const Hearing heard(Snapshot(world).restore(game), 6);
        QVERIFY(heard.volume(1, 500) == 20 && heard.volume(1, 1760) == 100 && heard.volume(5, 880) == 100);
    }

    void aLoopEndsWithItsPlayerAndRestsWithItsScene() {
        const Hearing heard(
            World(gameWith(R"json({"players": [{"name": "bee", "machine": {"enter": ["loop('hz500')"]}}],
            "machine": {"enter": ["loop('hz900')"], "steps": ["wait(2)", "bee.remove()", "wait(2)", "open('menu', true)"]}})json",
                           {{"scenes/menu.json", R"json({"machine": {"steps": ["wait(2)", "close('menu')"]}})json"}})),
            8);
        QVERIFY(heard.volume(1, 500) == 100 && heard.volume(3, 500) == 0);
        QVERIFY(heard.volume(3, 900) == 100 && heard.volume(5, 900) == 0 && heard.volume(7, 900) == 100);
    }

    void musicCrossFadesAtASteadyPower() {
        const Hearing heard(
            World(gameWith(R"json({"music": "hz500", "machine": {"steps": ["wait(2)", "go('b')"]}})json",
                           {{"scenes/b.json", R"({"music": "hz900", "music_fade": 10})"}})),
            15);
        for (int tick = 0; tick < 15; ++tick)
            QVERIFY(std::fabs(std::hypot(heard.volume(tick, 500), heard.volume(tick, 900)) - 100) < 2);
        QVERIFY(heard.volume(2, 900) == 0 && heard.volume(7, 900) > 55 && heard.volume(7, 500) > 65 &&
                heard.volume(14, 500) == 0);
        QVERIFY(largestJump(heard.samples(0, 0, 15)) < 0.08);
    }

    void stoppingAndVolumesReachTheMixer() {
        const Hearing heard(
            World(gameWith(R"json({"music": "hz900", "machine": {"steps": ["play('hz500')", "game.volume = 0.8",
            "game.music_volume = 0.5", "game.effects_volume = 0.25", "wait(2)", "stop_sound(null)"]}})json")),
            4);
        QVERIFY(heard.volume(1, 900) == 40 && heard.volume(1, 500) == 20);
        QVERIFY(heard.volume(3, 900) == 40 && heard.volume(3, 500) == 0);
    }
};

FOOTLIGHT_TEST(HeardTest)
#include "heard_test.moc"
