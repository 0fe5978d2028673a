#pragma once

#include "engine/audio/sound_source.h"

namespace footlight {

/// Turns a loud mix down before its peak arrives, and up again slowly, where clipping would crackle.
/// It leaves alone a mix that stays from -1 to 1.
class Limiter {
public:
    explicit Limiter(int rate);

    /// `next` is the block that will follow.
    void apply(StereoBlock& block, const StereoBlock& next);

private:
    int blocksToHold_;
    float recovery_; ///< For each block.
    float gain_ = 1;
    int holding_ = 0;
};

} // namespace footlight
