#pragma once

#include "engine/base/bytes.h"

namespace footlight {

/// Creative's ADPCM. Each code moves the last sample by a step, and the step follows the size of the codes.
class CreativeAdpcm {
public:
    /// The Sound Blaster's 8-bit kinds, with codes of 4, 3 or 2 bits. Their very first byte is a plain sample.
    void appendFrom8Bits(ByteView data, int codeBits, std::vector<std::int16_t>& samples);
    /// The Sound Blaster 16's kind, with codes of 4 bits.
    void appendFrom16Bits(ByteView data, std::vector<std::int16_t>& samples);

private:
    std::int16_t next8Bits(int code, int codeBits);
    std::int16_t next16Bits(int code);

    bool started_ = false;
    int sample_ = 0;
    int step_ = 0;
};

} // namespace footlight
