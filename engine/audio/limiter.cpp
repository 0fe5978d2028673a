#include "engine/audio/limiter.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace footlight {
namespace {

/// Longer than a period of the lowest note, or the gain would follow the wave and bend it.
constexpr float holdSeconds = 0.06F;
constexpr float recoverySeconds = 0.15F;

float highestGainFor(const StereoBlock& block) {
    // The bits of floats are in the order of their sizes, and whole numbers can be compared in vectors.
    auto peak = std::bit_cast<std::int32_t>(1.0F);
    for (int i = 0; i < blockFrames; ++i)
        peak = std::max({peak, std::bit_cast<std::int32_t>(block.left[i]) & INT32_MAX,
                         std::bit_cast<std::int32_t>(block.right[i]) & INT32_MAX});
    return 1 / std::bit_cast<float>(peak);
}

} // namespace

Limiter::Limiter(int rate)
    : blocksToHold_(static_cast<int>(holdSeconds * static_cast<float>(rate) / blockFrames)),
      recovery_(1 + blockFrames / (recoverySeconds * static_cast<float>(rate))) {}

void Limiter::apply(StereoBlock& block, const StereoBlock& next) {
    const float allowedNow = highestGainFor(block);
    const float allowed = std::min(allowedNow, highestGainFor(next));
    if (allowed == 1 && gain_ == 1)
        return;
    // Only a block that follows silence can be louder than was foreseen.
    const float from = std::min(gain_, allowedNow);
    const bool isAtLimit = allowed < 1 && allowed < gain_ * recovery_;
    holding_ = isAtLimit ? blocksToHold_ : std::max(holding_ - 1, 0);
    gain_ = std::min(holding_ > 0 ? gain_ : gain_ * recovery_, allowed);
    for (int i = 0; i < blockFrames; ++i) {
        const float gain = rampAt(from, gain_, i);
        block.left[i] = std::clamp(block.left[i] * gain, -1.0F, 1.0F);
        block.right[i] = std::clamp(block.right[i] * gain, -1.0F, 1.0F);
    }
}

} // namespace footlight
