#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace footlight {

/// Bytes in the order R, G, B, A. Alpha is not premultiplied.
struct alignas(4) Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    static constexpr Color fromRgb(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }
    constexpr std::uint32_t rgb() const { return static_cast<std::uint32_t>(r << 16 | g << 8 | b); }
    friend constexpr bool operator==(Color, Color) = default;
};

/// Reads "#rrggbb", in any letter case.
std::optional<Color> parseColor(std::string_view text);
/// Writes "#rrggbb".
std::string toHex(Color color);

} // namespace footlight
