#pragma once

#include "engine/text/font.h"

#include <freetype/freetype.h>

namespace footlight {

/// Renders one glyph, with the same pixels on every platform. A damaged glyph comes out empty.
/// The size is in 64ths of a pixel. `snaps` moves the corners of an outline without curves to whole pixels.
Glyph rasterize(FT_FaceRec& face, unsigned index, int size, bool snaps);

} // namespace footlight
