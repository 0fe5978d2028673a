#include "engine/audio/voice.h"

namespace footlight {
namespace {

constexpr std::size_t chunkFrames = 1024;
constexpr float fullScale = 32768;

} // namespace

Voice::Voice(SharedSound sound, const Resampler& resampler, float volume, bool loops)
    : sound_(std::move(sound)), resampler_(&resampler), gain_{volume, volume}, loops_(loops), left_(resampler.lead()),
      right_(sound_->pcm.channels > 1 ? resampler.lead() : 0) {
    if (!sound_->ogg)
        return;
    if (auto stream = OggStream::reopen(sound_->ogg)) {
        stream_ = std::move(*stream);
        decoded_.resize(chunkFrames * stream_->channels());
    }
}

void Voice::release() {
    released_ = true;
    gain_.target = 0;
}

void Voice::addTo(std::span<float> stereo) {
    const bool mono = sound_->pcm.channels == 1;
    for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
        const auto windowIsShort = [&] {
            return static_cast<std::size_t>(position_) + resampler_->taps() > left_.size();
        };
        while (windowIsShort() && !drained_)
            refill();
        ended_ = windowIsShort() || (released_ && gain_.now == 0);
        if (ended_)
            return;
        const auto first = static_cast<std::size_t>(position_);
        const float gain = gain_.next();
        const float left = resampler_->at(&left_[first], position_ - first) * gain;
        stereo[i] += left;
        stereo[i + 1] += mono ? left : resampler_->at(&right_[first], position_ - first) * gain;
        position_ += resampler_->step();
    }
}

std::span<const std::int16_t> Voice::nextSamples() {
    const auto read = [&]() -> std::span<const std::int16_t> {
        if (stream_)
            return std::span(decoded_).first(stream_->read(decoded_));
        const auto rest = std::span(sound_->pcm.samples).subspan(samplesRead_);
        const auto chunk = rest.first(std::min(rest.size(), chunkFrames * sound_->pcm.channels));
        samplesRead_ += chunk.size();
        return chunk;
    };
    if (const auto samples = read(); !samples.empty() || !loops_)
        return samples;
    samplesRead_ = 0;
    if (stream_)
        stream_->rewind();
    return read();
}

void Voice::refill() {
    const std::size_t channels = sound_->pcm.channels;
    const std::size_t played = std::min(static_cast<std::size_t>(position_), left_.size());
    left_.erase(left_.begin(), left_.begin() + played);
    right_.erase(right_.begin(), right_.begin() + std::min(played, right_.size()));
    position_ -= played;

    const auto samples = nextSamples();
    for (std::size_t i = 0; i + channels <= samples.size(); i += channels) {
        // Surround channels go to both sides.
        float others = 0;
        for (std::size_t channel = 2; channel < channels; ++channel)
            others += samples[i + channel] / 2.0F;
        left_.push_back((samples[i] + others) / fullScale);
        if (channels > 1)
            right_.push_back((samples[i + 1] + others) / fullScale);
    }
    if (samples.empty()) {
        drained_ = true;
        left_.resize(left_.size() + resampler_->taps() - 1);
        right_.resize(channels > 1 ? left_.size() : 0);
    }
}

} // namespace footlight
