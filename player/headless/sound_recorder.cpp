#include "player/headless/sound_recorder.h"

#include "engine/audio/samples.h"

#include <algorithm>
#include <array>

namespace footlight {

Result<> SoundRecorder::checkLength(const Game& game, int ticks) {
    return checkSoundLength(2.0 * Mixer::usualRate * (ticks + 1.0) / game.tickRate);
}

void SoundRecorder::follow(const World& world) {
    feedMixer(world, mixer_);
    const auto frames = static_cast<std::size_t>(1.0 * ++ticks_ * sound_.rate / world.game()->tickRate);
    appendMix(mixer_, frames - sound_.frames(), sound_);
}

void appendMix(Mixer& mixer, std::size_t frames, Pcm& sound) {
    std::array<float, 2048> buffer{};
    for (std::size_t left = 2 * frames; left > 0;) {
        const std::span part = std::span(buffer).first(std::min(left, buffer.size()));
        mixer.mix(part);
        std::ranges::transform(part, std::back_inserter(sound.samples), sampleOf);
        left -= part.size();
    }
}

} // namespace footlight
