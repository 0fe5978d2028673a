#include "engine/audio/adpcm.h"

#include <algorithm>
#include <array>

namespace footlight {

void CreativeAdpcm::appendFrom8Bits(ByteView data, int codeBits, std::vector<std::int16_t>& samples) {
    for (const int byte : data) {
        if (!started_) {
            started_ = true;
            sample_ = byte - 128;
            samples.push_back(static_cast<std::int16_t>(sample_ * 256));
            continue;
        }
        // The third 3-bit code of a byte lacks its lowest bit.
        for (int used = codeBits; used < 8 + codeBits; used += codeBits)
            samples.push_back(next8Bits(byte << used >> 8 & ((1 << codeBits) - 1), codeBits));
    }
}

void CreativeAdpcm::appendFrom16Bits(ByteView data, std::vector<std::int16_t>& samples) {
    for (const int byte : data) {
        samples.push_back(next16Bits(byte >> 4));
        samples.push_back(next16Bits(byte & 15));
    }
}

std::int16_t CreativeAdpcm::next8Bits(int code, int codeBits) {
    const int signBit = 1 << (codeBits - 1);
    const int size = code & (signBit - 1);
    const int scale = codeBits == 3 && step_ == 4 ? 10 : 1 << step_;
    const int change = (2 * size + 1) * scale / 2;
    sample_ = std::clamp(sample_ + (code & signBit ? -change : change), -128, 127);

    const int largeCode = 2 * codeBits - 3;
    const int lastStep = 7 - codeBits;
    step_ = std::clamp(step_ + (size >= largeCode ? 1 : size == 0 ? -1 : 0), 0, lastStep);
    return static_cast<std::int16_t>(sample_ * 256);
}

std::int16_t CreativeAdpcm::next16Bits(int code) {
    static constexpr std::array growth{230, 230, 230, 230, 307, 409, 512, 614};
    step_ = std::clamp(step_, 511, 32767);
    const int change = (2 * (code & 7) + 1) * step_ >> 3;
    sample_ = std::clamp((sample_ * 254 >> 8) + (code & 8 ? -change : change), -32768, 32767);
    step_ = step_ * growth[code & 7] >> 8;
    return static_cast<std::int16_t>(sample_);
}

} // namespace footlight
