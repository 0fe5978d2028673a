#pragma once

#include "engine/image/image.h"
#include "engine/image/sheet.h"

namespace footlight {

/// What a key means for this image: never `PcxColorKey`, and no index that the palette lacks.
ColorKey resolveKey(const Image& image, ColorKey key);
/// The image's palette, with the entries that the key names made clear.
Palette keyedPalette(const Image& image, ColorKey key);
/// Each colour of a cycle moves toward its `to`, and from there back to its `from`.
Palette cycledPalette(Palette palette, std::span<const Cycle> cycles, long long tick);

} // namespace footlight
