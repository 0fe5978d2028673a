#pragma once

#include "engine/audio/sound.h"

namespace footlight {

/// Mixes overlapping effects and one looping music into stereo. One thread uses it at a time.
class Mixer {
public:
    /// Past this many effects at once, a new one ends the oldest.
    static constexpr std::size_t mostEffects = 64;

    explicit Mixer(int rate);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    void play(SharedSound effect, double volume = 1);
    /// Null stops the music. The music that is playing goes on, at the new volume.
    void setMusic(SharedSound music, double volume = 1);
    void setVolume(double volume);
    void stopAll();
    bool silent() const;

    /// Fills the buffer with left and right samples, from -1 to 1.
    void mix(std::span<float> stereo);

private:
    struct Voices;
    std::unique_ptr<Voices> voices_;
};

} // namespace footlight
