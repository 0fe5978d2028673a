#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"

/// Adobe's lists of named colours. Those given as CMYK, Lab, HSB or grey become sRGB, with no colour profile.
namespace footlight::importing {

/// Swatch Exchange. Its extension, .ase, is Aseprite's too.
bool isSwatchExchange(ByteView start);
Result<Palette> readSwatchExchange(ByteView file);
/// Photoshop's .aco.
Result<Palette> readColorSwatches(ByteView file);
/// They have no alpha.
Bytes encodeSwatchExchange(const Palette& palette);
Bytes encodeColorSwatches(const Palette& palette);

} // namespace footlight::importing
