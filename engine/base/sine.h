#pragma once

#include <cmath>
#include <numbers>

/// The parts of `sinDegrees` and `floorMod`. They have no branches, so a loop over them becomes vector instructions.
namespace footlight::sine {

inline constexpr double radiansPerDegree = std::numbers::pi / 180;
inline constexpr double largestQuickNumber = 1 << 30;

/// Exactly `std::fmod`, for a value below `largestQuickNumber` and a whole step: nothing is rounded but the quotient.
[[gnu::always_inline]] inline double quickRemainder(double value, double step) {
    const double size = std::fabs(value);
    constexpr double wholeNumbers = 0x1p52; // Adding it rounds.
    const double rest = size - (size / step + wholeNumbers - wholeNumbers) * step;
    return std::copysign(rest < 0 ? rest + step : rest, value);
}

/// By the Taylor series of sin(x)/x or of cos(x), which settle by 45 degrees.
[[gnu::always_inline]] constexpr double ofAcute(double degrees) {
    const bool isSteep = degrees > 45;
    const double radians = (isSteep ? 90 - degrees : degrees) * radiansPerDegree;
    double sum = 1;
#pragma GCC unroll 10
    for (int n = 20; n > 0; n -= 2)
        sum = 1 - sum * radians * radians / (isSteep ? 1.0 * (n - 1) * n : 1.0 * n * (n + 1));
    return degrees == 30 ? 0.5 : isSteep ? sum : radians * sum;
}

/// `turn` is from 0 to 360.
[[gnu::always_inline]] inline double ofTurn(double turn, auto acute) {
    const double half = turn >= 180 ? turn - 180 : turn;
    const double height = acute(half > 90 ? 180 - half : half);
    return turn >= 180 ? 0 - height : height;
}

} // namespace footlight::sine
