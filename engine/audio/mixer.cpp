#include "engine/audio/mixer.h"

#include "engine/audio/limiter.h"
#include "engine/audio/mixer_channel.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace footlight {
namespace {

/// More than any host's buffers hold, so that only a stall or a jump in the game is caught up with.
constexpr double furthestStray = 0.3;

/// The volume of all music, or of all effects.
struct Fader {
    float now = 1;
    float wanted = 1;

    void glide() {
        constexpr float most = 1.0F / MixerChannel::shortestGlide;
        now = std::clamp(wanted, now - most, now + most);
    }
};

struct Playing {
    MixerChannel channel;
    bool isMusic = false;
    std::optional<int> loopId{};
};

} // namespace

struct Mixer::State {
    Resamplers resamplers;
    Limiter limiter;
    std::vector<Playing> effects{}; ///< With the loops that are fading out.
    std::vector<Playing> loops{};
    Fader musicFader{};
    Fader effectsFader{};

    StereoBlock current{};
    int framesGiven = blockFrames; ///< Of the current block.
    bool currentSounds = false;
    StereoBlock next{}; ///< Mixed ahead, for the limiter.
    bool nextSounds = false;

    void addEffect(Playing playing) {
        if (effects.size() >= mostEffects)
            effects.erase(effects.begin());
        effects.push_back(std::move(playing));
    }

    void mixNext() {
        next = {};
        nextSounds = false;
        musicFader.glide();
        effectsFader.glide();
        for (std::vector<Playing>* group : {&loops, &effects}) {
            for (Playing& playing : *group) {
                if (playing.channel.ended())
                    continue;
                playing.channel.addTo(next, (playing.isMusic ? musicFader : effectsFader).now, resamplers);
                nextSounds = true;
            }
        }
        std::erase_if(effects, [](const Playing& playing) { return playing.channel.ended(); });
    }

    void advance() {
        // A sound that breaks a silence need not wait behind more of it.
        if (!nextSounds)
            mixNext();
        current = next;
        currentSounds = nextSounds;
        mixNext();
        limiter.apply(current, next);
        framesGiven = 0;
    }
};

Mixer::Mixer(int rate) : state_(new State{Resamplers(rate), Limiter(rate)}) {}

Mixer::~Mixer() = default;

void Mixer::play(SharedSound effect, PlaySettings settings, double startSeconds) {
    if (effect)
        state_->addEffect({{std::move(effect), settings, Repeat::Once, startSeconds}});
}

void Mixer::stop(const SharedSound& effect) {
    for (Playing& playing : state_->effects) {
        if (!effect || playing.channel.sound() == effect)
            playing.channel.release();
    }
}

void Mixer::setLoops(std::span<const Loop> loops, double glideSeconds) {
    std::vector<Playing>& playing = state_->loops;
    for (auto old = playing.begin(); old != playing.end();) {
        const auto loop = std::ranges::find(loops, *old->loopId, &Loop::id);
        if (loop != loops.end() && loop->sound == old->channel.sound() &&
            (!loop->keepsTime || std::fabs(loop->seconds - old->channel.seconds()) < furthestStray)) {
            ++old;
            continue;
        }
        old->channel.release();
        state_->addEffect(std::move(*old));
        old = playing.erase(old);
    }
    const auto glideBlocks = static_cast<int>(glideSeconds * state_->resamplers.outputRate() / blockFrames);
    for (const Loop& loop : loops) {
        const auto known = std::ranges::find(playing, std::optional(loop.id), &Playing::loopId);
        if (known != playing.end())
            known->channel.change(loop.settings, glideBlocks);
        else if (loop.sound)
            playing.push_back({{loop.sound, loop.settings, Repeat::ForEver, loop.seconds}, loop.isMusic, loop.id});
    }
}

void Mixer::setVolumes(double music, double effects) {
    const bool atOnce = silent();
    for (const auto& [fader, volume] : {std::pair{&state_->musicFader, music}, {&state_->effectsFader, effects}}) {
        fader->wanted = static_cast<float>(PlaySettings{volume}.bounded().volume);
        if (atOnce)
            fader->now = fader->wanted;
    }
}

void Mixer::stopAll() {
    state_->effects.clear();
    state_->loops.clear();
    state_->framesGiven = blockFrames;
    state_->currentSounds = state_->nextSounds = false;
}

bool Mixer::silent() const {
    const auto ended = [](const Playing& playing) { return playing.channel.ended(); };
    return !state_->nextSounds && (!state_->currentSounds || state_->framesGiven == blockFrames) &&
           std::ranges::all_of(state_->effects, ended) && std::ranges::all_of(state_->loops, ended);
}

void Mixer::mix(std::span<float> stereo) {
    State& state = *state_;
    while (stereo.size() >= 2) {
        if (state.framesGiven == blockFrames)
            state.advance();
        const std::size_t first = state.framesGiven;
        const std::size_t count = std::min(stereo.size() / 2, blockFrames - first);
        for (std::size_t i = 0; i < count; ++i) {
            stereo[2 * i] = state.current.left[first + i];
            stereo[2 * i + 1] = state.current.right[first + i];
        }
        state.framesGiven += static_cast<int>(count);
        stereo = stereo.subspan(2 * count);
    }
}

} // namespace footlight
