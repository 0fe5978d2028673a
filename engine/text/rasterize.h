#pragma once

#include "engine/text/font.h"

#include <freetype/freetype.h>

namespace footlight {

/// Renders one glyph, with the same pixels on every platform. A damaged glyph comes out empty.
Glyph rasterize(FT_FaceRec& face, unsigned index, int size);

} // namespace footlight
