#pragma once

#include <cstdint>

/// Made of basic arithmetic alone, because each platform's own functions round differently.
namespace footlight {

/// Exact at multiples of 30 degrees where the true value is a whole or a half.
double sinDegrees(double degrees);
double cosDegrees(double degrees);
/// From -180 to 180; exact at multiples of 45 degrees.
double atan2Degrees(double y, double x);
/// Exact for small whole numbers. Not finite where there is no such real number.
double power(double base, double exponent);
/// The remainder with the sign of the divisor.
double floorMod(double value, double divisor);

/// SplitMix64.
class Random {
public:
    explicit Random(std::uint64_t seed = 1) : state_(seed) {}

    std::uint64_t next();
    /// From 0 up to, but never, 1.
    double fraction();
    /// From 0 to `count` - 1, each as likely.
    std::uint64_t below(std::uint64_t count);

    friend bool operator==(Random, Random) = default;

private:
    std::uint64_t state_;
};

} // namespace footlight
