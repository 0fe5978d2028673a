#pragma once

#include "engine/audio/play_settings.h"

#include <memory>
#include <span>

namespace footlight {

struct Sound;
using SharedSound = std::shared_ptr<const Sound>;

/// Mixes effects and loops into stereo. One thread uses it at a time.
class Mixer {
public:
    /// Every host mixes at this rate, so that a game makes the same samples everywhere.
    static constexpr int usualRate = 48'000;
    /// Past this many effects at once, a new one ends the oldest.
    static constexpr std::size_t mostEffects = 64;

    /// A sound that repeats for as long as it is asked for.
    struct Loop {
        int id = 0;
        SharedSound sound{};
        PlaySettings settings{};
        bool isMusic = false;
        double seconds = 0;     ///< How much of it has played by now, which is where it starts if it is new.
        bool keepsTime = false; ///< It jumps to that place if it has strayed far from it.
    };

    explicit Mixer(int rate = usualRate);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Plays a sound once.
    void play(SharedSound effect, PlaySettings settings = {}, double startSeconds = 0);
    /// Ends the copies of a sound that `play` has started. Null ends those of all.
    void stop(const SharedSound& effect);
    /// Those with the id and the sound of one that is playing go on, and glide to their settings. The rest start or
    /// end.
    void setLoops(std::span<const Loop> loops, double glideSeconds = 0);
    /// From 0 to 1.
    void setVolumes(double music, double effects);
    /// At once, with no fading.
    void stopAll();
    bool silent() const;

    /// Fills the buffer with left and right samples, from -1 to 1.
    void mix(std::span<float> stereo);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace footlight
