#pragma once

#include "engine/audio/audio_file.h"
#include "player/headless/soundtrack.h"

namespace footlight {

/// Keeps what a run would sound like, without a device and without waiting.
class SoundRecorder {
public:
    /// Refuses a run whose sound would be longer than a sound may be.
    static Result<> checkLength(const Game& game, int ticks);

    /// Call it for tick 0 and after each tick. It adds the time until the next.
    void follow(const World& world);
    const Pcm& sound() const { return sound_; }

private:
    Mixer mixer_;
    Pcm sound_{Mixer::usualRate, 2};
    int ticks_ = 0;
};

/// Appends what a mixer of the same rate plays next to a stereo sound.
void appendMix(Mixer& mixer, std::size_t frames, Pcm& sound);

} // namespace footlight
