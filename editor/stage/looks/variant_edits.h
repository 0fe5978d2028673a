#pragma once

#include "editor/document/edit.h"
#include "engine/image/sprite.h"

namespace footlight {

/// The colours that a sprite shows, the most used first. Of a picture with very many, only the first 256.
std::vector<Color> colorsShownBy(const Sprite& sprite);

/// What a variant's JSON shows in place of a colour.
Color swapOf(const Json& variant, Color from);
/// A colour that is swapped for itself is left out of the file.
void setSwaps(Edit& edit, const std::string& file, const std::string& variant, std::span<const ColorSwap> swaps);

/// Round the colour wheel by some degrees. Greys stay as they are.
Color withHueShifted(Color color, double degrees);

} // namespace footlight
