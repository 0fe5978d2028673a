#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace footlight {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
using SharedBytes = std::shared_ptr<const Bytes>;

/// Bytes that may be a part of a larger block, such as a file within a package, which they keep alive.
class HeldBytes {
public:
    HeldBytes() = default;
    HeldBytes(SharedBytes whole) : bytes_(*whole), block_(std::move(whole)) {}

    /// `bytes` must lie within these.
    HeldBytes part(ByteView bytes) const {
        HeldBytes result = *this;
        result.bytes_ = bytes;
        return result;
    }
    explicit operator bool() const { return block_ != nullptr; }
    ByteView operator*() const { return bytes_; }
    const ByteView* operator->() const { return &bytes_; }

private:
    ByteView bytes_;
    SharedBytes block_;
};

inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline SharedBytes share(Bytes bytes) {
    return std::make_shared<const Bytes>(std::move(bytes));
}

inline SharedBytes share(std::string_view text) {
    return share(Bytes(text.begin(), text.end()));
}

} // namespace footlight
