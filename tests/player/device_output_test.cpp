// What leaves the desktop player: through SDL's disk driver, and in the file of --record.

#include "engine/audio/wav.h"
#include "tests/engine/audio/listening.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/system.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// On the left a recording at 11,025 Hz loops 441 Hz, 25 times a second. On the right a high saw is synthesised.
Texts twoTones() {
    Pcm tone{11'025, 1};
    for (int i = 0; i < 700; ++i)
        tone.samples.push_back(
            static_cast<std::int16_t>(std::lround(16'384 * std::sin(2 * std::numbers::pi * i / 25))));
    return {{"game.json", R"({"format": 1, "start": "a", "size": [16, 16]})"},
            {"scenes/a.json", R"json({"machine": {"enter": ["loop('tone', 1, 1, -1)", "loop('saw', 1, 1, 1)"]}})json"},
            {"sounds/tone.wav", std::string(asText(wav::encode(tone, FrameRange{103, 553})))},
            {"sounds/saw.json", R"({"effect": {"wave": "saw", "hertz": 5100, "volume": 1}})"}};
}

/// Half a second, from a little after the first sound.
void verifyTwoTones(std::span<const float> stereo) {
    const std::size_t first =
        (std::ranges::find_if(stereo, [](float sample) { return sample != 0; }) - stereo.begin()) / 2 * 2 + 2000;
    QVERIFY(first + 48'002 < stereo.size());
    const std::vector<float> left = leftOf(stereo.subspan(first, 48'000));
    const std::vector<float> right = leftOf(stereo.subspan(first + 1, 48'000));
    QVERIFY(std::fabs(strengthAt(left, 441) - 0.5) < 0.005 && strengthAt(left, 447) < 0.01 &&
            strengthAt(left, 5100) < 1e-4);
    // A gap or a click would be a steeper step than the tone has.
    QVERIFY(largestJump(left) < 0.5 * 2 * std::numbers::pi * 441 / 48'000 * 1.02);
    QVERIFY(strengthAt(left, 11'025 - 441) < 1e-4);
    QVERIFY(strengthAt(right, 5100) > 0.25 && strengthAt(right, 441) < 1e-4);
    for (const int harmonic : {5, 6, 7, 8})
        QVERIFY(strengthAt(right, 48'000 - harmonic * 5100) < 1e-4);
}

} // namespace

class DeviceOutputTest : public QObject {
    Q_OBJECT

private slots:
    void sdlGetsCleanSound() {
        if (isWindows)
            QSKIP("this SDL cannot play to a file");
        const GameOnDisk game(twoTones());
        qputenv("SDL_VIDEODRIVER", "dummy");
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", toText(game.beside("heard")).c_str());
        // Quicker than a real device, so that a busy machine still gives enough.
        qputenv("SDL_DISKAUDIODELAY", "2");
        const auto restore = qScopeGuard([] { qputenv("SDL_AUDIODRIVER", "dummy"); });
        QCOMPARE(runProgram("footlight-player", {"--ticks", "90", game.path()}).status, 0);
        const Bytes heard = valueOf(readFile(game.beside("heard")));
        verifyTwoTones({reinterpret_cast<const float*>(heard.data()), heard.size() / sizeof(float)});
    }

    void recordWritesTheSame() {
        const GameOnDisk game(twoTones());
        QCOMPARE(
            runProgram("footlight-player", {"--ticks", "59", "--record", game.beside("out.wav"), game.path()}).status,
            0);
        const Pcm pcm = valueOf(wav::decode(valueOf(readFile(game.beside("out.wav")))));
        QVERIFY(pcm.rate == 48'000 && pcm.channels == 2 && pcm.frames() == 48'000);
        std::vector<float> stereo(pcm.samples.size());
        std::ranges::transform(pcm.samples, stereo.begin(), [](float sample) { return sample / 32768; });
        verifyTwoTones(stereo);
    }

    void aRecordingPastTheLimitIsRefusedAtOnce() {
        const GameOnDisk game(twoTones());
        const ProgramRun run =
            runProgram("footlight-player", {"--ticks", "999999999", "--record", game.beside("out.wav"), game.path()});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "too long");
    }
};

FOOTLIGHT_TEST(DeviceOutputTest)
#include "device_output_test.moc"
