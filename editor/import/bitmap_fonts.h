#pragma once

#include "editor/formats/bmfont_file.h"

#include <filesystem>

namespace footlight {
class Edit;
}

namespace footlight::importing {

/// A BMFont with its pages.
struct BitmapFont {
    FontSheet sheet{};
    std::vector<std::filesystem::path> pages{};
};

/// Its pages are looked for in its own folder, and below.
Result<BitmapFont> readBitmapFont(const std::filesystem::path& path, ByteView file);
/// Adds a font and its sprite, or replaces the font of that name, and the sprite that came with it.
void bringInBitmapFont(Edit& edit, const std::string& name, const FontSheet& sheet);

} // namespace footlight::importing
