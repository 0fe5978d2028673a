#include "engine/audio/mixer.h"
#include "engine/audio/sound.h"

#include <benchmark/benchmark.h>

using namespace footlight;

namespace {

constexpr int bufferFrames = 480;
constexpr int buffersInASecond = Mixer::usualRate / bufferFrames;

SharedSound recording(int rate, int channels, int seconds) {
    return shareSound(wholeOf(
        {{rate, channels, std::vector<std::int16_t>(static_cast<std::size_t>(rate) * channels * seconds, 99)}}));
}

/// One second of so many stereo effects, each resampled from 44.1 to 48 kHz.
void mixOneSecond(benchmark::State& state) {
    const SharedSound sound = recording(44100, 2, 1);
    std::vector<float> buffer(2 * bufferFrames);
    Mixer mixer;
    for ([[maybe_unused]] auto _ : state) {
        for (int effect = 0; effect < state.range(0); ++effect)
            mixer.play(sound);
        while (!mixer.silent())
            mixer.mix(buffer);
    }
}
BENCHMARK(mixOneSecond)->Arg(1)->Arg(Mixer::mostEffects)->Unit(benchmark::kMillisecond);

/// Every wave in turn, with both curves. One in four has a filter, hiss or vibrato.
Instrument instrumentNumber(int number) {
    return {.wave = static_cast<Instrument::Wave>(number % Instrument::waveNames.size()),
            .hertz = 200.0 + 90 * number,
            .seconds = 1,
            .volume = 0.3,
            .pitchCurve = {0, 7, -5},
            .volumeCurve = {1, 0.6, 0.4},
            .noise = number % 4 == 1 ? 0.2 : 0,
            .tone = number % 4 == 0 ? -0.4 : 0,
            .vibrato = number % 4 == 2 ? 0.3 : 0};
}

/// No voice is ever silent.
SharedSound tuneOfEightVoices() {
    Tune tune{.patterns = {{}}, .order = {0}};
    for (int voice = 0; voice < 8; ++voice)
        tune.voices.push_back({.instrument = instrumentNumber(voice), .pan = voice / 7.0 - 0.5});
    for (int step = 0; step < tune.length(); step += 2) {
        for (int voice = 0; voice < 8; ++voice)
            tune.patterns[0].notes.push_back({step, voice, 40 + 5 * voice + step % 7, 2});
    }
    return shareSound(tune);
}

/// `times_real_time` says how many times faster than it plays. All 16 effects sound all of the time.
void mixTuneWith16Effects(benchmark::State& state, int recordedRate) {
    std::vector<SharedSound> effects;
    effects.reserve(16);
    for (int number = 0; number < 16; ++number)
        effects.push_back(recordedRate > 0 ? recording(recordedRate, 1, 1) : shareSound(instrumentNumber(number)));
    Mixer mixer;
    mixer.setLoops(std::array{Mixer::Loop{.sound = tuneOfEightVoices(), .isMusic = true}});
    std::vector<float> buffer(2 * bufferFrames);
    for ([[maybe_unused]] auto _ : state) {
        for (const SharedSound& effect : effects)
            mixer.play(effect, {0.5, 1, 0.3});
        for (int i = 0; i < buffersInASecond; ++i)
            mixer.mix(buffer);
    }
    state.counters["times_real_time"] = benchmark::Counter(1, benchmark::Counter::kIsIterationInvariantRate);
}
BENCHMARK_CAPTURE(mixTuneWith16Effects, synthesised, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mixTuneWith16Effects, recordedAt48000, 48000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mixTuneWith16Effects, recordedAt44100, 44100)->Unit(benchmark::kMillisecond);

} // namespace
