#pragma once

#include "engine/base/bytes.h"

namespace footlight {

/// Appends little-endian fields.
class ByteWriter {
public:
    explicit ByteWriter(Bytes& bytes) : bytes_(bytes) {}

    ByteWriter& u8(std::size_t value) { return number(value, 1); }
    ByteWriter& u16(std::size_t value) { return number(value, 2); }
    ByteWriter& u24(std::size_t value) { return number(value, 3); }
    ByteWriter& u32(std::size_t value) { return number(value, 4); }
    ByteWriter& text(std::string_view text) { return bytes(asBytes(text)); }
    ByteWriter& bytes(ByteView more) {
        bytes_.insert(bytes_.end(), more.begin(), more.end());
        return *this;
    }
    ByteWriter& zeros(std::size_t count) {
        bytes_.resize(bytes_.size() + count);
        return *this;
    }

private:
    ByteWriter& number(std::size_t value, int size) {
        for (int byte = 0; byte < size; ++byte)
            bytes_.push_back(static_cast<std::uint8_t>(value >> 8 * byte));
        return *this;
    }

    Bytes& bytes_;
};

} // namespace footlight
