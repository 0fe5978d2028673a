#pragma once

#include "engine/image/image.h"
#include "engine/image/sheet.h"

namespace footlight {

/// What a key means for this image: never `PcxColorKey`, and no index that the palette lacks.
ColorKey resolveKey(const Image& image, ColorKey key);
/// The image's palette, with the entries that the key names made clear.
Palette keyedPalette(const Image& image, ColorKey key);
/// With what the key names made clear.
Image keyed(Image image, ColorKey key);
/// Turns a palette into what it is at a tick. Colours move toward higher indices; each entry keeps its own alpha.
void cyclePalette(std::span<Color> palette, std::span<const Cycle> cycles, int tick);

} // namespace footlight
