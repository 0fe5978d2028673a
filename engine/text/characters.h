#pragma once

#include <array>
#include <utility>

/// What layout needs to know about single characters.
namespace footlight {

/// The blocks of the scripts whose letters join, stack or change places: from Hebrew's points to Myanmar, and later
/// ones of the same kinds.
inline constexpr std::array<std::pair<char32_t, char32_t>, 8> shapedBlocks{{{0x591, 0x5C7},
                                                                            {0x600, 0x109F},
                                                                            {0x1700, 0x1C4F},
                                                                            {0x1CD0, 0x1CFF},
                                                                            {0xA800, 0xAAFF},
                                                                            {0xABC0, 0xABFF},
                                                                            {0x10A00, 0x11FFF},
                                                                            {0x1E900, 0x1E95F}}};

/// Whether it is of such a script, Hebrew's letters included.
bool isShaped(char32_t character);
/// An accent or vowel sign, which belongs to the letter before it.
bool isMark(char32_t character);

inline bool isBlank(char32_t c) {
    return c == ' ' || c == '\t';
}

/// It steers the layout, and is not drawn.
inline bool isUnseen(char32_t c) {
    if (c < 0x61C)
        return (c < ' ' && c != '\t') || c == 0xAD || c == 0x34F;
    return c == 0x61C || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x206F) ||
           (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF || (c >= 0xE0000 && c <= 0xE01EF);
}

/// Latin, Greek and Cyrillic letters, punctuation and symbols: one glyph each, from left to right.
inline bool isSimple(char32_t c) {
    return c < 0x300 || (c >= 0x370 && c < 0x483) || (c >= 0x48A && c < 0x590) ||
           (c >= 0x1E00 && c < 0x2C00 && !isUnseen(c) && (c < 0x20D0 || c > 0x20FF));
}

} // namespace footlight
