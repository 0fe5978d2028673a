#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"

namespace footlight {

/// Refuses a size that is empty or past the limits.
Result<Size> checkedImageSize(long long width, long long height);

/// An image of index 0, or of clear pixels if the palette is empty.
Image blankImage(Size size, Palette palette = {});
Image toFullColor(const Image& image);
/// Whether any palette entry or full-colour pixel is less than opaque.
bool usesAlpha(const Image& image);

/// `area` lies within the image.
Image cropped(const Image& image, Rect area);
/// Copies `area` of `source` to `corner`, as far as it fits. Both are indexed, or neither is.
void copyPixels(const Image& source, Rect area, Image& target, Point corner);

/// Each frame at the top left of a cell as large as the largest. Indices last if all share one palette.
Result<Image> joinInRow(std::span<const Image> frames);

/// Spreads pixels of 1, 2, 4 or 8 bits, leftmost in the high bits, to a byte each. They are or-ed in at `shift`.
void unpackBits(ByteView packed, int bits, std::span<std::uint8_t> pixels, int shift = 0);

} // namespace footlight
