#pragma once

#include "engine/base/geometry.h"

#include <array>
#include <string_view>

/// What game.json's "touch" means.
namespace footlight {

/// The room for touch controls, in a phone's points. On a wider screen its halves part, and each keeps to its side.
inline constexpr Size touchPad{390, 300};
inline constexpr int smallestTouchControl = 32;
inline constexpr int largestTouchControl = touchPad.width / 2;

/// The keys of a cross or a stick, in the order of `Direction`.
inline constexpr std::array<std::string_view, 4> touchWays{"left", "right", "up", "down"};

/// Everyone hears it once the game is played by touch.
inline constexpr std::string_view touchScreenMessage = "touch screen";

} // namespace footlight
