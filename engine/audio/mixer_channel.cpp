#include "engine/audio/mixer_channel.h"

#include "engine/audio/tune_source.h"

#include <algorithm>

namespace footlight {
namespace {

class EffectSource final : public SoundSource {
public:
    EffectSource(const Instrument& effect, Resamplers& resamplers, Repeat repeat, double startSeconds)
        : note_(effect, effect.hertz, repeat == Repeat::Once ? effect.seconds : SynthNote::endless, resamplers,
                startSeconds) {}

    bool isStereo() const override { return false; }
    bool render(StereoBlock& block, double pitch) override { return note_.render(block.left, pitch); }

private:
    SynthNote note_;
};

std::unique_ptr<SoundSource> sourceOf(const Sound& sound, Resamplers& resamplers, Repeat repeat, double startSeconds) {
    if (const Tune* tune = sound.tune())
        return std::make_unique<TuneSource>(*tune, resamplers, repeat, startSeconds);
    if (const auto* effect = std::get_if<Instrument>(&sound.content))
        return std::make_unique<EffectSource>(*effect, resamplers, repeat, startSeconds);
    return std::make_unique<RecordedSource>(std::get<RecordedSound>(sound.content), resamplers, repeat, startSeconds);
}

void addRamped(float* __restrict mix, const float* __restrict samples, float from, float to) {
    for (int i = 0; i < blockFrames; ++i)
        mix[i] += samples[i] * rampAt(from, to, i);
}

} // namespace

MixerChannel::MixerChannel(SharedSound sound, PlaySettings settings, Repeat repeat, double startSeconds)
    : sound_(std::move(sound)), repeat_(repeat), seconds_(startSeconds) {
    change(settings, shortestGlide);
    // From its middle a sound fades in.
    if (startSeconds == 0)
        own_ = wanted_;
}

void MixerChannel::change(PlaySettings settings, int glideBlocks) {
    settings = settings.bounded();
    pitch_ = settings.pitch;
    const EarGains wanted = EarGains::of(settings.volume, settings.pan);
    if (wanted.left != wanted_.left || wanted.right != wanted_.right)
        glide_ = std::max(glideBlocks, shortestGlide);
    wanted_ = wanted;
}

void MixerChannel::release() {
    if (!released_)
        glide_ = shortestGlide;
    wanted_ = {};
    released_ = true;
    ended_ |= !source_;
}

void MixerChannel::addTo(StereoBlock& mix, float volume, Resamplers& resamplers) {
    if (!source_) {
        source_ = sourceOf(*sound_, resamplers, repeat_, seconds_);
        heard_ = {own_.left * volume, own_.right * volume};
    }
    if (glide_ > 1) {
        own_.left += (wanted_.left - own_.left) / static_cast<float>(glide_);
        own_.right += (wanted_.right - own_.right) / static_cast<float>(glide_);
    } else {
        own_ = wanted_;
    }
    glide_ = std::max(glide_ - 1, 0);
    StereoBlock block;
    ended_ = !source_->render(block, pitch_) || (released_ && glide_ == 0);
    seconds_ += blockFrames * pitch_ / resamplers.outputRate();
    const EarGains from = std::exchange(heard_, {own_.left * volume, own_.right * volume});
    addRamped(mix.left.data(), block.left.data(), from.left, heard_.left);
    addRamped(mix.right.data(), (source_->isStereo() ? block.right : block.left).data(), from.right, heard_.right);
}

} // namespace footlight
