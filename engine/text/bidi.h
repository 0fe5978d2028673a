#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// The Unicode Bidirectional Algorithm (UAX #9). The numbered rules in bidi.cpp are its own.
namespace footlight {

/// How deeply a character lies within changes of direction. Odd levels run from right to left.
using BidiLevel = std::uint8_t;

struct BidiLevels {
    BidiLevel paragraph = 0;
    std::vector<BidiLevel> characters{};
};

/// Without a `paragraph` level, the first letter gives the direction.
BidiLevels bidiLevelsOf(std::u32string_view text, std::optional<BidiLevel> paragraph = {});
/// The indices of a line's characters, from left to right.
std::vector<std::size_t> visualOrder(std::span<const BidiLevel> levels);
/// What a bracket or the like looks like from right to left. Any other character is its own.
char32_t mirrored(char32_t character);

} // namespace footlight
