#pragma once

#include "engine/audio/ogg_stream.h"
#include "engine/audio/resampler.h"

#include <algorithm>
#include <optional>

namespace footlight {

/// A volume that glides to its target, because a jump would click.
struct Gain {
    float now = 1;
    float target = 1;

    float next() {
        constexpr float perSample = 1.0F / 256;
        return now = std::clamp(target, now - perSample, now + perSample);
    }
};

/// One sound while it plays.
class Voice {
public:
    Voice(SharedSound sound, const Resampler& resampler, float volume, bool loops);

    const SharedSound& sound() const { return sound_; }
    void setVolume(float volume) { gain_.target = volume; }
    /// Fades out quickly, and then ends.
    void release();
    bool ended() const { return ended_; }

    void addTo(std::span<float> stereo);

private:
    std::span<const std::int16_t> nextSamples();
    void refill();

    SharedSound sound_;
    const Resampler* resampler_;
    Gain gain_;
    bool loops_;
    bool released_ = false;
    bool drained_ = false; ///< The window holds the last of the sound.
    bool ended_ = false;

    std::optional<OggStream> stream_;
    std::vector<std::int16_t> decoded_;
    std::size_t samplesRead_ = 0;

    std::vector<float> left_;  ///< The window of input around `position_`.
    std::vector<float> right_; ///< Empty for a sound of one channel.
    double position_ = 0;
};

} // namespace footlight
