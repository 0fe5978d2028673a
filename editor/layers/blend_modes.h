#pragma once

#include "engine/base/color.h"

namespace footlight::layers {

/// Numbered as in an Aseprite file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// `a * b / 255`, rounded.
constexpr int scaled(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/// Lays `top` over `back`, rounding as Aseprite does. `opacity` runs from 0 to 255.
Color blend(Color back, Color top, BlendMode mode, int opacity);

} // namespace footlight::layers
