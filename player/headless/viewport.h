#pragma once

#include "engine/base/geometry.h"

#include <cstdint>

namespace footlight {

struct Game;

enum class Scaling : std::uint8_t { Whole, Fill };

/// The author's choice.
Scaling scalingOf(const Game& game);

/// Where a game's picture stands in a window: centred, and as large as fits. It is shrunk if no whole scale does.
Rect fitPicture(Size picture, Size window, Scaling scaling = Scaling::Whole);

/// The picture's pixel under a pixel of the window. It lies outside the picture over the border.
Point toPicture(Point inWindow, Size picture, Size window, Scaling scaling = Scaling::Whole);

/// Copies pixels, each as a square of `scale` by `scale`. `stride` is the length of the target's rows.
void magnify(const std::uint32_t* source, Size size, int scale, std::uint32_t* target, std::size_t stride);

} // namespace footlight
