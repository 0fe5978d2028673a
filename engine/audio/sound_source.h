#pragma once

#include <array>

namespace footlight {

/// Sound is made in blocks of one size, so that its samples do not depend on the size of a host's buffers.
inline constexpr int blockFrames = 64;
using MonoBlock = std::array<float, blockFrames>;

struct StereoBlock {
    MonoBlock left{};
    MonoBlock right{};
};

/// What each ear gets of a sound.
struct EarGains {
    float left = 0;
    float right = 0;

    /// In the middle both ears get all of it. Towards one side, the other ear gets less.
    static EarGains of(double volume, double pan) {
        return {static_cast<float>(pan > 0 ? volume * (1 - pan) : volume),
                static_cast<float>(pan < 0 ? volume * (1 + pan) : volume)};
    }
};

/// The gain for a frame of a block in which it goes evenly from one value to another.
inline float rampAt(float from, float to, int frame) {
    return from + (to - from) * (1.0F / blockFrames) * static_cast<float>(frame + 1);
}

/// Makes the samples of one sound as it plays. The sound must outlast it.
class SoundSource {
public:
    virtual ~SoundSource() = default;

    /// A mono one fills only the left of a block.
    virtual bool isStereo() const = 0;
    /// Fills the next block, and says whether any more follow. A pitch of 2 plays twice as high and as fast.
    virtual bool render(StereoBlock& block, double pitch) = 0;
};

/// Whether a sound plays once, or goes round its loop for ever.
enum class Repeat : bool { Once, ForEver };

} // namespace footlight
