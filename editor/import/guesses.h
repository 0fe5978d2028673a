#pragma once

#include "editor/import/assembly.h"

namespace footlight::importing {

/// The index or colour that surrounds the pictures; none if they have transparency of their own, or nothing does.
ColorKey guessKey(std::span<const Image* const> pictures);

/// The smallest even cells that cut through nothing that is drawn. One cell for the whole image if there are none.
Grid guessGrid(const Image& image, ColorKey key);

/// The size of its tiles, if it looks like a set of them: it has seams on an even grid, and few cells that repeat, as
/// those of a scene would. A name such as "tiles" makes do with less.
std::optional<Size> guessTileSize(const Image& image, std::string_view name, Size screen);

/// Whether it is opaque and covers most of the screen.
bool looksLikeBackground(const Image& image, Size screen);

} // namespace footlight::importing
