#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"
#include "engine/text/sheet_font.h"

namespace footlight::importing {

/// What a .fnt file of AngelCode's BMFont says. Its pictures, the pages, are files of their own.
struct BmFont {
    struct Character {
        Rect source{};
        Point offset{}; ///< From the pen at the top of the line.
        int advance = 0;
        int page = 0;
        int channels = 15; ///< A bit each for blue, green, red and alpha.
    };

    int lineHeight = 0;
    int baseline = 0;
    std::map<int, std::string> pages{};
    std::map<char32_t, Character> characters{};
    std::map<std::pair<char32_t, char32_t>, int> kerning{};
};

/// In its text, XML or binary form.
Result<BmFont> readBmFont(ByteView file);

/// A font as a game holds it: a sheet with a frame for each character.
struct FontSheet {
    Image image{};
    Size frameSize{};
    SheetFont settings{};
};

/// `pages` has a picture for each of the font's.
Result<FontSheet> sheetOf(const BmFont& font, const std::map<int, Image>& pages);

} // namespace footlight::importing
