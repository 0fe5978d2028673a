#pragma once

#include "engine/audio/play_settings.h"
#include "engine/audio/resampler.h"
#include "engine/audio/sound.h"
#include "engine/audio/sound_source.h"

namespace footlight {

/// One sound while it plays. Its volume glides to each new value, because a jump would click.
class MixerChannel {
public:
    static constexpr int shortestGlide = 4; ///< In blocks.

    MixerChannel(SharedSound sound, PlaySettings settings, Repeat repeat, double startSeconds);

    const SharedSound& sound() const { return sound_; }
    /// How much of the sound has been mixed, repeats included.
    double seconds() const { return seconds_; }
    bool ended() const { return ended_; }

    void change(PlaySettings settings, int glideBlocks);
    /// Fades out quickly, and then ends.
    void release();
    /// `volume` multiplies its own.
    void addTo(StereoBlock& mix, float volume, Resamplers& resamplers);

private:
    SharedSound sound_;
    Repeat repeat_;
    double seconds_;
    std::unique_ptr<SoundSource> source_; ///< Made when it is first heard, since a host may have nowhere to play.
    double pitch_ = 1;
    EarGains own_;
    EarGains wanted_;
    int glide_ = 0;  ///< The blocks until it has what is wanted.
    EarGains heard_; ///< At the end of the last block.
    bool released_ = false;
    bool ended_ = false;
};

} // namespace footlight
