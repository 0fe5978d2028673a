#include "engine/base/maths.h"

#include "engine/base/sine.h"

#include <array>
#include <cmath>
#include <numbers>

namespace footlight {
namespace {

using sine::radiansPerDegree;

double sinOfAcute(double degrees) {
    static constexpr auto ofWholeDegrees = [] {
        std::array<double, 91> sines{};
        for (std::size_t whole = 0; whole < sines.size(); ++whole)
            sines[whole] = sine::ofAcute(static_cast<double>(whole));
        return sines;
    }();
    const bool isWhole = degrees >= 1 && degrees <= 90 && degrees == static_cast<int>(degrees);
    return isWhole ? ofWholeDegrees[static_cast<std::size_t>(degrees)] : sine::ofAcute(degrees);
}

double atanUpToOne(double slope) {
    if (slope == 1)
        return 45;
    // Halving the angle twice makes the series settle in a few terms.
    for (int halving = 0; halving < 2; ++halving)
        slope /= 1 + std::sqrt(1 + slope * slope);
    double sum = 0;
    for (int n = 27; n >= 1; n -= 2)
        sum = 1.0 / n - sum * slope * slope;
    return 4 * slope * sum / radiansPerDegree;
}

double logarithm(double number) {
    int twos = 0;
    const double rest = std::frexp(number, &twos);
    const double ratio = (rest - 1) / (rest + 1);
    double sum = 0;
    for (int n = 39; n >= 1; n -= 2)
        sum = 1.0 / n + sum * ratio * ratio;
    return twos * std::numbers::ln2 + 2 * ratio * sum;
}

/// For a number whose result can be held.
double exponential(double number) {
    const double twos = std::round(number / std::numbers::ln2);
    const double rest = number - twos * std::numbers::ln2;
    double sum = 1;
    for (int n = 18; n >= 1; --n)
        sum = 1 + sum * rest / n;
    return std::ldexp(sum, static_cast<int>(twos));
}

/// Exactly `std::fmod`, which is slow.
double remainderOf(double value, double divisor) {
    const double step = std::fabs(divisor);
    const bool isQuick = std::fabs(value) < sine::largestQuickNumber && step >= 1 && step < sine::largestQuickNumber &&
                         step == static_cast<int>(step);
    return isQuick ? sine::quickRemainder(value, step) : std::fmod(value, divisor);
}

} // namespace

double power(double base, double exponent) {
    const double fraction = std::fabs(exponent) - std::floor(std::fabs(exponent));
    double result = 1;
    if (fraction > 0)
        result = base <= 0 || fraction == 0.5 ? std::sqrt(base) : exponential(fraction * logarithm(base));
    double whole = std::floor(std::fabs(exponent));
    while (whole > 0) {
        if (std::fmod(whole, 2) == 1)
            result *= base;
        base *= base;
        whole = std::floor(whole / 2);
    }
    return exponent < 0 ? 1 / result : result;
}

double floorMod(double value, double divisor) {
    const double remainder = remainderOf(value, divisor);
    return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

double sinDegrees(double degrees) {
    return sine::ofTurn(floorMod(degrees, 360), sinOfAcute);
}

double cosDegrees(double degrees) {
    return sinDegrees(90 - std::fabs(remainderOf(degrees, 360)));
}

double atan2Degrees(double y, double x) {
    const double across = std::fabs(x);
    const double down = std::fabs(y);
    if (across == 0 && down == 0)
        return 0;
    const double acute = down <= across ? atanUpToOne(down / across) : 90 - atanUpToOne(across / down);
    const double angle = x < 0 ? 180 - acute : acute;
    return y < 0 ? -angle : angle;
}

std::uint64_t Random::next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
}

double Random::fraction() {
    return static_cast<double>(next() >> 11) * 0x1p-53;
}

std::uint64_t Random::below(std::uint64_t count) {
    const std::uint64_t uneven = (0 - count) % count;
    std::uint64_t drawn = next();
    while (drawn < uneven)
        drawn = next();
    return drawn % count;
}

} // namespace footlight
