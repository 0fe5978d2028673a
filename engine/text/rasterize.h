#pragma once

#include "engine/text/font.h"

struct FT_FaceRec_;

namespace footlight {

/// Renders one glyph, with the same pixels on every platform. A damaged glyph comes out empty.
Glyph rasterize(FT_FaceRec_& face, unsigned index, int size);

} // namespace footlight
