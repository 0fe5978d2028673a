#pragma once

#include "engine/image/sprite.h"
#include "engine/text/font.h"

#include <map>
#include <string>

namespace footlight {

/// How the frames of a sprite make a font. Lengths are in the sheet's pixels.
struct SheetFont {
    std::u32string characters{}; ///< One for each frame, from the first.
    int spacing = 1;             ///< After each letter.
    int spaceWidth = 0;
    bool fixedWidth = false; ///< Each letter is as wide as its frame, and not just as what is painted in it.
    int lineHeight = 0;
    int baseline = 0;            ///< From the top of the line.
    Point origin{};              ///< Where, in a frame, the pen and the top of the line are.
    std::vector<int> advances{}; ///< For each frame, in place of its width and the spacing.
    std::map<std::pair<char32_t, char32_t>, int> kerning{};
};

/// Letters of one colour are drawn in the text's, and those of several are multiplied by it.
/// It is enlarged by whole factors, and its size is the height of a line.
SharedFont fontOfSheet(SharedSprite sprite, SheetFont settings);

} // namespace footlight
