#pragma once

#include "engine/base/byte_reader.h"

namespace footlight::importing {

inline std::uint32_t bigEndian(ByteReader& in, int bytes) {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : in.take(bytes))
        value = value << 8 | byte;
    return value;
}

inline void putBigEndian(Bytes& out, std::size_t value, int bytes) {
    while (bytes-- > 0)
        out.push_back(static_cast<std::uint8_t>(value >> 8 * bytes));
}

} // namespace footlight::importing
