#include "engine/audio/mixer.h"

#include "engine/audio/voice.h"

#include <cmath>
#include <functional>
#include <map>

namespace footlight {
namespace {

constexpr double loudestVolume = 4;
constexpr float limiterSeconds = 0.2F;

float toGain(double volume) {
    return volume > 0 ? static_cast<float>(std::min(volume, loudestVolume)) : 0;
}

bool playable(const SharedSound& sound) {
    return sound && sound->pcm.rate > 0 && sound->pcm.channels > 0;
}

} // namespace

struct Mixer::Voices {
    int rate = 0;
    std::map<int, Resampler> resamplers{};
    std::vector<Voice> effects{};
    std::optional<Voice> music{};
    Gain master{};
    float limiter = 1; ///< Turns a loud mix down at once and up again slowly, where clipping would crackle.

    Voice start(SharedSound sound, double volume, bool loops) {
        const Resampler& resampler = resamplers.try_emplace(sound->pcm.rate, sound->pcm.rate, rate).first->second;
        return {std::move(sound), resampler, toGain(volume), loops};
    }

    void addEffect(Voice voice) {
        if (effects.size() >= mostEffects)
            effects.erase(effects.begin());
        effects.push_back(std::move(voice));
    }
};

Mixer::Mixer(int rate) : voices_(std::make_unique<Voices>()) {
    voices_->rate = rate;
}

Mixer::~Mixer() = default;

void Mixer::play(SharedSound effect, double volume) {
    if (playable(effect))
        voices_->addEffect(voices_->start(std::move(effect), volume, false));
}

void Mixer::setMusic(SharedSound music, double volume) {
    std::optional<Voice>& playing = voices_->music;
    if (playing && playing->sound() == music) {
        playing->setVolume(toGain(volume));
        return;
    }
    if (playing) {
        playing->release();
        voices_->addEffect(std::move(*playing));
        playing.reset();
    }
    if (playable(music))
        playing = voices_->start(std::move(music), volume, true);
}

void Mixer::setVolume(double volume) {
    voices_->master.target = toGain(volume);
    if (silent())
        voices_->master.now = voices_->master.target;
}

void Mixer::stopAll() {
    voices_->effects.clear();
    voices_->music.reset();
}

bool Mixer::silent() const {
    return voices_->effects.empty() && (!voices_->music || voices_->music->ended());
}

void Mixer::mix(std::span<float> stereo) {
    std::ranges::fill(stereo, 0.0F);
    if (voices_->music)
        voices_->music->addTo(stereo);
    for (Voice& effect : voices_->effects)
        effect.addTo(stereo);
    std::erase_if(voices_->effects, std::mem_fn(&Voice::ended));

    const float recovery = 1 / (limiterSeconds * voices_->rate);
    float& limiter = voices_->limiter;
    for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
        const float volume = voices_->master.next();
        const float peak = std::max(std::fabs(stereo[i]), std::fabs(stereo[i + 1])) * volume;
        limiter = std::min(limiter + recovery, 1 / std::max(peak, 1.0F));
        for (float& sample : stereo.subspan(i, 2))
            sample = std::clamp(sample * volume * limiter, -1.0F, 1.0F);
    }
}

} // namespace footlight
