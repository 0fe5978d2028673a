#include "editor/layers/blend_modes.h"

#include <algorithm>
#include <array>
#include <cmath>

// The modes are those of the W3C's Compositing and Blending, and three of arithmetic.
namespace footlight::layers {
namespace {

using Rgb = std::array<double, 3>;

template <typename Mix>
Color eachChannel(Color a, Color b, int alpha, Mix mix) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(mix(a.r, b.r)), byte(mix(a.g, b.g)), byte(mix(a.b, b.b)), byte(alpha)};
}

Color over(Color back, Color top, int opacity) {
    top.a = scaled(top.a, opacity);
    if (back.a == 0 || top.a == 255)
        return top;
    const int alpha = top.a + back.a - scaled(back.a, top.a);
    return eachChannel(back, top, alpha, [&](int b, int t) { return b + (t - b) * top.a / alpha; });
}

Color between(Color from, Color to, int share) {
    return eachChannel(from, to, from.a, [&](int a, int b) { return a + scaled(b - a, share); });
}

/// `a * 255 / b`, rounded, and at most 255.
int ratio(int a, int b) {
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screen(int a, int b) {
    return a + b - scaled(a, b);
}

int hardLight(int back, int top) {
    return top < 128 ? scaled(back, 2 * top) : screen(back, 2 * top - 255);
}

int softLight(int back, int top) {
    const double b = back / 255.0;
    const double t = top / 255.0;
    const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    return std::lround(255 * (t <= 0.5 ? b - (1 - 2 * t) * b * (1 - b) : b + (2 * t - 1) * (lifted - b)));
}

int mixChannel(BlendMode mode, int back, int top) {
    switch (mode) {
    case BlendMode::Multiply: return scaled(back, top);
    case BlendMode::Screen: return screen(back, top);
    case BlendMode::Overlay: return hardLight(/*back=*/top, /*top=*/back); // NOLINT(*-call-argument): by definition
    case BlendMode::Darken: return std::min(back, top);
    case BlendMode::Lighten: return std::max(back, top);
    case BlendMode::ColorDodge: return ratio(back, 255 - top);
    case BlendMode::ColorBurn: return 255 - ratio(255 - back, top);
    case BlendMode::HardLight: return hardLight(back, top);
    case BlendMode::SoftLight: return softLight(back, top);
    case BlendMode::Difference: return std::abs(back - top);
    case BlendMode::Exclusion: return back + top - 2 * scaled(back, top);
    case BlendMode::Addition: return std::min(back + top, 255);
    case BlendMode::Subtract: return std::max(back - top, 0);
    case BlendMode::Divide: return ratio(back, top);
    default: return top;
    }
}

double luminosity(Rgb c) {
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
}

double saturation(Rgb c) {
    return std::ranges::max(c) - std::ranges::min(c);
}

Rgb withSaturation(Rgb c, double wanted) {
    const double low = std::ranges::min(c);
    const double range = saturation(c);
    for (double& channel : c)
        channel = range > 0 ? (channel - low) * wanted / range : 0;
    return c;
}

Rgb withLuminosity(Rgb c, double wanted) {
    const double shift = wanted - luminosity(c);
    for (double& channel : c)
        channel += shift;
    const double middle = luminosity(c);
    const auto [low, high] = std::ranges::minmax(c);
    for (double& channel : c) {
        if (low < 0 && low < middle)
            channel = middle + (channel - middle) * middle / (middle - low);
        if (high > 1 && high > middle)
            channel = middle + (channel - middle) * (1 - middle) / (high - middle);
    }
    return c;
}

Color mixColor(BlendMode mode, Color back, Color top) {
    if (mode < BlendMode::Hue || mode > BlendMode::Luminosity)
        return eachChannel(back, top, top.a, [mode](int b, int t) { return mixChannel(mode, b, t); });
    const Rgb b{back.r / 255.0, back.g / 255.0, back.b / 255.0};
    const Rgb t{top.r / 255.0, top.g / 255.0, top.b / 255.0};
    const Rgb tint = mode == BlendMode::Hue          ? withSaturation(t, saturation(b))
                     : mode == BlendMode::Saturation ? withSaturation(b, saturation(t))
                     : mode == BlendMode::Color      ? t
                                                     : b;
    const Rgb mixed = withLuminosity(tint, luminosity(mode == BlendMode::Luminosity ? t : b));
    const auto byte = [](double channel) { return static_cast<std::uint8_t>(255 * std::clamp(channel, 0.0, 1.0)); };
    return {byte(mixed[0]), byte(mixed[1]), byte(mixed[2]), top.a};
}

} // namespace

Color blend(Color back, Color top, BlendMode mode, int opacity) {
    const Color plain = over(back, top, opacity);
    if (mode == BlendMode::Normal || back.a == 0)
        return plain;
    // A mode acts only as far as there is something behind it to act on.
    const Color mixed = over(back, mixColor(mode, back, top), opacity);
    return between(between(plain, mixed, back.a), mixed, scaled(back.a, scaled(top.a, opacity)));
}

} // namespace footlight::layers
