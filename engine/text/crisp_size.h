#pragma once

#include <freetype/freetype.h>
#include <optional>
#include <span>

namespace footlight {

/// For an outline font whose letters are made of square pixels: the size, in 64ths of a pixel, at which those are whole
/// pixels. Of several, the one nearest to `preferred`. It judges by the `sample` of glyphs.
std::optional<int> crispSizeOf(FT_FaceRec& face, std::span<const unsigned> sample, int preferred);

} // namespace footlight
