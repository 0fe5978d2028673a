#pragma once

#include "engine/base/geometry.h"
#include "engine/draw/kernels.h"

namespace footlight {

/// From a share of 0 to 1.
inline std::uint8_t toAlpha(double share) {
    return share >= 1 ? 255 : share > 0 ? static_cast<std::uint8_t>(toPixel(share * 255 + 0.5)) : 0;
}

/// Multiplies two bytes as if 255 were 1.
inline std::uint8_t scaled(int value, int share) {
    return static_cast<std::uint8_t>((value * share + 127) / 255);
}

/// Tints a picture, and then mixes it with white.
inline Dye dyeOf(Color tint, std::uint8_t flash, Blend blend) {
    const int rest = 255 - flash;
    return {{scaled(tint.r, rest), scaled(tint.g, rest), scaled(tint.b, rest)}, {flash, flash, flash, 0}, blend};
}

/// Paints all of a picture in one colour.
inline Dye silhouetteDye(Color color) {
    return {Color{}, {color.r, color.g, color.b, 0}};
}

/// What a dye makes of a colour, before it is blended.
inline Color dyed(Color color, const Dye& dye) {
    const auto channel = [](int value, int tint, int lift) {
        return static_cast<std::uint8_t>(scaled(value, tint) + lift);
    };
    return {channel(color.r, dye.tint.r, dye.lift.r), channel(color.g, dye.tint.g, dye.lift.g),
            channel(color.b, dye.tint.b, dye.lift.b), color.a};
}

} // namespace footlight
