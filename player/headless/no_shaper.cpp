#include "engine/text/glyph_source.h"

namespace footlight {

/// Linked in place of the real one into the light ready-made players. Export gives those only to games in which no
/// font needs a shaper, so it is never called.
std::vector<ShapedGlyph> shapeWith(Font::Face&, const TextRun&) {
    return {};
}

} // namespace footlight
