#include "engine/audio/mixer.h"

#include <benchmark/benchmark.h>

using namespace footlight;

namespace {

/// One second of so many stereo effects, each resampled from 44.1 to 48 kHz.
void mixOneSecond(benchmark::State& state) {
    const auto sound = std::make_shared<const Sound>(Sound{{44100, 2, std::vector<std::int16_t>(2 * 44100, 99)}});
    std::vector<float> buffer(2 * 480);
    for ([[maybe_unused]] auto _ : state) {
        Mixer mixer(48000);
        for (int effect = 0; effect < state.range(0); ++effect)
            mixer.play(sound);
        while (!mixer.silent())
            mixer.mix(buffer);
    }
}
BENCHMARK(mixOneSecond)->Arg(1)->Arg(Mixer::mostEffects)->Unit(benchmark::kMillisecond);

} // namespace
