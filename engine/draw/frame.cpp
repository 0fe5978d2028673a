#include "engine/draw/frame.h"

#include <charconv>
#include <string>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace footlight {

std::string Frame::hash() const {
    std::array<char, 16> digits{};
    const XXH64_hash_t value = XXH3_64bits(pixels().data(), pixels().size_bytes());
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
    return std::string(digits.data() + digits.size() - end, '0').append(digits.data(), end);
}

Image Frame::toImage() const {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(pixels().data());
    return {.size = size_, .pixels = Bytes(bytes, bytes + pixels().size_bytes())};
}

} // namespace footlight
