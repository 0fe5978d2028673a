#pragma once

#include "engine/audio/audio_reader.h"
#include "engine/audio/recorded_sound.h"
#include "engine/audio/resampler.h"
#include "engine/audio/sound_source.h"

namespace footlight {

class RecordedSource final : public SoundSource {
public:
    RecordedSource(const RecordedSound& sound, Resamplers& resamplers, Repeat repeat, double startSeconds);

    bool isStereo() const override { return sound_->file->pcm.channels > 1; }
    bool render(StereoBlock& block, double pitch) override;

private:
    void refill();
    std::span<const std::int16_t> goRound();
    void softenCuts(std::size_t firstFrame, std::size_t count);

    const RecordedSound* sound_;
    Resamplers* resamplers_;
    SharedAudioFile file_; ///< The sound's, decoded if it is short.
    AudioReader reader_;
    Repeat repeat_;
    FrameRange loop_;
    std::vector<std::int16_t> shortLoop_;
    double plainStep_;  ///< Frames of the file for each that is played, at pitch 1.
    std::size_t reach_; ///< How far the widest filter looks to either side.

    std::vector<float> left_;  ///< The window of input around `position_`.
    std::vector<float> right_; ///< Empty for a sound of one channel.
    double position_;
    std::optional<double> end_; ///< Once the window holds the last of the sound, where that is.
};

} // namespace footlight
