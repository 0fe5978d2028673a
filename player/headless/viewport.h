#pragma once

#include "engine/base/geometry.h"

#include <cstdint>

namespace footlight {

/// Where a game's picture stands in a window: centred, at the largest whole scale, or shrunk if none fits.
Rect fitPicture(Size picture, Size window);

/// The picture's pixel under a pixel of the window. It lies outside the picture over the border.
Point toPicture(Point inWindow, Size picture, Size window);

/// Copies pixels, each as a square of `scale` by `scale`. `stride` is the length of the target's rows.
void magnify(const std::uint32_t* source, Size size, int scale, std::uint32_t* target, std::size_t stride);

} // namespace footlight
