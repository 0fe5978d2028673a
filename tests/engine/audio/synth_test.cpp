#include "tests/engine/audio/listening.h"
#include "tests/engine/audio/tones.h"

using namespace footlight;
using namespace footlight::test;

namespace {

using Wave = Instrument::Wave;
constexpr int rate = Mixer::usualRate;

std::vector<float> heard(const SharedSound& sound, int frames, PlaySettings settings = {}) {
    Mixer mixer;
    mixer.play(sound, settings);
    return leftOf(mixed(mixer, frames));
}

std::vector<float> looped(const SharedSound& sound, int frames, double from = 0) {
    Mixer mixer;
    setMusic(mixer, sound, 1, from);
    return leftOf(mixed(mixer, frames));
}

/// A step is 0.05 s, and a pattern 0.2 s.
Tune tuneOf(std::vector<Tune::Pattern> patterns) {
    Tune tune{.tempo = 300,
              .beats = 1,
              .voices = {{"lead", {.wave = Wave::Sine, .volume = 1}}},
              .patterns = std::move(patterns)};
    for (int i = 0; i < std::ssize(tune.patterns); ++i)
        tune.order.push_back(i);
    return tune;
}

std::span<const float> stepOf(const std::vector<float>& samples, int step) {
    return std::span(samples).subspan(static_cast<std::size_t>(step) * rate / 20, rate / 20);
}

} // namespace

class SynthTest : public QObject {
    Q_OBJECT

private slots:
    void powersOfTwoAreClose() {
        for (int i = -2000; i <= 2000; i += 7)
            QVERIFY(std::fabs(powerOfTwo(i / 100.0) / std::exp2(i / 100.0) - 1) < 1e-6);
        QCOMPARE(hertzOfKey(81), 880.0);
    }

    void everyWaveIsInTuneAndFoldsNothingBack() {
        for (const Wave wave : {Wave::Square, Wave::Pulse, Wave::Saw, Wave::Triangle, Wave::Sine, Wave::Organ}) {
            for (const double hertz : {1130.0, 4410.0}) {
                const std::vector<float> samples =
                    heard(shareSound(Instrument{.wave = wave, .hertz = hertz, .volume = 1}), 4800);
                QVERIFY(strengthAt(samples, hertz) > 0.15 && peakOf(samples) < 0.6);
                // Where the first harmonics above half the rate would land.
                const int first = static_cast<int>(rate / 2.0 / hertz) + 1;
                for (int harmonic = first; harmonic < first + 4; ++harmonic)
                    QVERIFY(strengthAt(samples, rate - harmonic * hertz) < 1e-4);
            }
        }
    }

    void curvesShapeAnEffect() {
        const SharedSound sound = shareSound(Instrument{.wave = Wave::Sine,
                                                        .hertz = 500,
                                                        .seconds = 0.2,
                                                        .volume = 1,
                                                        .pitchCurve = {0, 12},
                                                        .stepped = true,
                                                        .repeats = 2,
                                                        .volumeCurve = {1, 1, 0}});
        const std::vector<float> samples = heard(sound, rate / 4);
        for (const auto& [step, hertz, strength] :
             {std::tuple{0, 500, 0.5}, {1, 1000, 0.5}, {2, 500, 0.375}, {3, 1000, 0.125}})
            QVERIFY(std::fabs(strengthAt(stepOf(samples, step), hertz) - strength) < 0.01);
        QCOMPARE(peakOf(stepOf(samples, 4)), 0.0F);
        QVERIFY(strengthAt(stepOf(heard(sound, rate / 4, {1, 0.5}), 1), 250) > 0.49);
    }

    void toneDullsAndThins() {
        const auto brightness = [](double tone) {
            const std::vector<float> samples =
                heard(shareSound(Instrument{.wave = Wave::Saw, .hertz = 200, .tone = tone}), 4800);
            return strengthAt(samples, 6000) / strengthAt(samples, 200);
        };
        QVERIFY(brightness(-0.8) < brightness(0) / 4 && brightness(0.8) > brightness(0) * 4);
    }

    void nothingClicksAtAStartAnEndOrALoop() {
        const SharedSound hum = shareSound(Instrument{.wave = Wave::Sine, .hertz = 103, .seconds = 0.033, .volume = 1});
        const float steepest = 0.5F * 2 * 3.15F * 103 / rate;
        QVERIFY(largestJump(heard(hum, 4800)) < 2 * steepest);
        const std::vector<float> round = looped(hum, 9600);
        QVERIFY(largestJump(round) < 2 * steepest && strengthAt(round, 103) > 0.49);
    }

    void aTunePlaysItsOrderAndRepeatsFromItsLoop() {
        Tune tune = tuneOf({{"intro", 1, {{.step = 0, .key = 69, .length = 2}}},
                            {"verse", 1, {{.step = 1, .key = 81, .percent = 50}, {.step = 3, .key = 93}}}});
        tune.loop = 1;
        const std::vector<float> samples = looped(shareSound(tune), rate * 4 / 5);
        for (const auto& [step, hertz, strength] :
             {std::tuple{1, 440, 0.5}, {5, 880, 0.25}, {7, 1760, 0.5}, {9, 880, 0.25}, {9, 440, 0.0}})
            QVERIFY(std::fabs(strengthAt(stepOf(samples, step), hertz) - strength) < 0.01);
        for (int step = 8; step < 12; ++step)
            QVERIFY(std::ranges::equal(stepOf(samples, step), stepOf(samples, step + 4)));

        Mixer once;
        once.play(shareSound(tune));
        mixed(once, rate * 2 / 5 + 600);
        QVERIFY(once.silent());
    }

    void swingMakesEverySecondStepLate() {
        Tune tune = tuneOf({{"a", 1, {{.step = 1, .key = 69}}}});
        tune.swing = 0.5;
        const std::vector<float> samples = heard(shareSound(tune), 4800);
        QCOMPARE(std::ranges::find_if(samples, [](float sample) { return sample != 0; }) - samples.begin(), 3001);
    }

    void aTuneStartsInTheMiddleOfANote() {
        const SharedSound tune =
            shareSound(tuneOf({{"a", 1, {{.key = 69, .length = 4}}}, {"b", 1, {{.key = 81, .length = 4}}}}));
        const std::vector<float> samples = looped(tune, 9600, 100 * 0.4 + 0.3);
        QVERIFY(strengthAt(stepOf(samples, 1), 880) > 0.49 && strengthAt(stepOf(samples, 3), 440) > 0.49);
    }

    void drumsAndSamplesPlay() {
        Tune tune = tuneOf({{"a", 1, {{.step = 0, .voice = 0, .key = 81}, {.step = 2, .voice = 1, .key = 1}}}});
        tune.voices[0].instrument = {.sample = wholeOf({tone(1000, 22050, 22050)}), .hertz = 440, .volume = 1};
        tune.voices.push_back(
            {.name = "drums", .drums = {{"kick"}, {"ping", {.wave = Wave::Sine, .hertz = 3000, .volume = 1}}}});
        const std::vector<float> samples = heard(shareSound(tune), 9600);
        QVERIFY(strengthAt(stepOf(samples, 0), 2000) > 0.49 && strengthAt(stepOf(samples, 3), 3000) > 0.49);
    }
};

FOOTLIGHT_TEST(SynthTest)
#include "synth_test.moc"
