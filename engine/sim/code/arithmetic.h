#pragma once

#include "engine/base/maths.h"

#include <algorithm>
#include <bit>
#include <cmath>

/// The language's functions of numbers, for one player at a time and for crowds. Where there is no answer, the result
/// is not finite.
namespace footlight::arithmetic {

/// Bit for bit. It is also quicker than `==`.
inline bool isSame(double a, double b) {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

inline double add(double a, double b) {
    return a + b;
}

inline double subtract(double a, double b) {
    return a - b;
}

inline double multiply(double a, double b) {
    return a * b;
}

inline double divide(double a, double b) {
    return a / b;
}

inline double abs(double value) {
    return std::fabs(value);
}

inline double min(double a, double b) {
    return b < a ? b : a;
}

inline double max(double a, double b) {
    return a < b ? b : a;
}

inline double clamp(double value, double low, double high) {
    return max(low, min(value, high));
}

inline double floor(double value) {
    return std::floor(value);
}

inline double ceil(double value) {
    return std::ceil(value);
}

inline double round(double value) {
    return std::round(value);
}

inline double sign(double value) {
    return value > 0 ? 1 : value < 0 ? -1 : 0;
}

inline double sqrt(double value) {
    return std::sqrt(value);
}

inline double lerp(double from, double to, double share) {
    // So that a whole share arrives exactly.
    return share == 1 ? to : from + (to - from) * share;
}

inline double approach(double value, double goal, double step) {
    return value < goal ? min(value + abs(step), goal) : max(value - abs(step), goal);
}

} // namespace footlight::arithmetic
