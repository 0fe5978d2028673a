#pragma once

#include "engine/image/image.h"
#include "engine/image/sheet.h"

namespace footlight::importing {

/// The index or colour that surrounds the pictures; none if they have transparency of their own, or nothing does.
ColorKey guessKey(std::span<const Image* const> pictures);

/// The smallest even cells that cut through nothing that is drawn. The image's own size if there are none.
Size guessCell(const Image& image, ColorKey key);

/// Whether it is opaque and covers most of the screen.
bool looksLikeBackground(const Image& image, Size screen);

} // namespace footlight::importing
