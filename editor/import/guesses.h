#pragma once

#include "editor/import/assembly.h"

namespace footlight::importing {

/// The index or colour that surrounds the pictures; none if they have transparency of their own, or nothing does.
ColorKey guessKey(std::span<const Image* const> pictures);

/// The smallest even cells that cut through nothing that is drawn. One cell for the whole image if there are none.
Grid guessGrid(const Image& image, ColorKey key);

/// Whether it is opaque and covers most of the screen.
bool looksLikeBackground(const Image& image, Size screen);

} // namespace footlight::importing
