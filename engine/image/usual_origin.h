#pragma once

#include "engine/base/geometry.h"

namespace footlight {

/// Of a sprite that has just been made or imported: in the middle, so that it flips, turns and grows on the spot.
constexpr Point usualOrigin(Size frame) {
    return {frame.width / 2, frame.height / 2};
}

} // namespace footlight
