#pragma once

#include "engine/text/layout.h"

/// Pictures that stand among letters.
namespace footlight {

/// Centred on the line, which it makes taller if it must.
TextIcon spriteIcon(SharedSprite sprite, int frame, LineMetrics line);
/// A rounded key in the colour of the text, with the label cut out of it.
TextIcon keyCap(std::string_view label, const Font& font, int size);

} // namespace footlight
