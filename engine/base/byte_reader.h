#pragma once

#include "engine/base/bytes.h"

#include <algorithm>

namespace footlight {

/// Reads little-endian fields in order. Past the end it gives zeros and empty views, and `cutShort` turns true,
/// so a parser reads a whole record and then asks once.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

    bool cutShort() const { return cutShort_; }
    std::size_t offset() const { return offset_; }
    std::size_t remaining() const { return bytes_.size() - offset_; }
    ByteView rest() const { return bytes_.subspan(offset_); }

    ByteView take(std::size_t count) {
        const bool fits = count <= remaining();
        const ByteView taken = rest().first(fits ? count : 0);
        offset_ += std::min(count, remaining());
        cutShort_ |= !fits;
        return taken;
    }
    void skip(std::size_t count) { take(count); }
    std::string_view text(std::size_t count) { return asText(take(count)); }

    std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u24() { return number(3); }
    std::uint32_t u32() { return number(4); }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }

private:
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        int shift = 0;
        for (const std::uint32_t byte : take(size)) {
            value |= byte << shift;
            shift += 8;
        }
        return value;
    }

    ByteView bytes_;
    std::size_t offset_ = 0;
    bool cutShort_ = false;
};

} // namespace footlight
