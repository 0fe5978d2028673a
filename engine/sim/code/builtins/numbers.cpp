// Arithmetic and chance.

#include "engine/sim/code/arithmetic.h"
#include "engine/sim/code/calls.h"

namespace footlight {

double builtin::abs(const Call& call) {
    return arithmetic::abs(call.number(0));
}

double builtin::min(const Call& call) {
    double least = call.number(0);
    for (int i = 1; call.has(i); ++i)
        least = arithmetic::min(least, call.number(i));
    return least;
}

double builtin::max(const Call& call) {
    double most = call.number(0);
    for (int i = 1; call.has(i); ++i)
        most = arithmetic::max(most, call.number(i));
    return most;
}

double builtin::clamp(const Call& call) {
    return arithmetic::clamp(call.number(0), call.number(1), call.number(2));
}

double builtin::floor(const Call& call) {
    return arithmetic::floor(call.number(0));
}

double builtin::ceil(const Call& call) {
    return arithmetic::ceil(call.number(0));
}

double builtin::round(const Call& call) {
    return arithmetic::round(call.number(0));
}

double builtin::sign(const Call& call) {
    return arithmetic::sign(call.number(0));
}

double builtin::sqrt(const Call& call) {
    if (call.number(0) < 0)
        fault("a negative number has no square root"_msg);
    return arithmetic::sqrt(call.number(0));
}

double builtin::sin(const Call& call) {
    return sinDegrees(call.number(0));
}

double builtin::cos(const Call& call) {
    return cosDegrees(call.number(0));
}

double builtin::atan2(const Call& call) {
    return atan2Degrees(call.number(0), call.number(1));
}

double builtin::pow(const Call& call) {
    const double result = power(call.number(0), call.number(1));
    if (std::isnan(result) || (call.number(0) == 0 && call.number(1) < 0))
        fault("%1 to the power of %2 is not a number"_msg(call.number(0), call.number(1)));
    return result;
}

double builtin::lerp(const Call& call) {
    return arithmetic::lerp(call.number(0), call.number(1), call.number(2));
}

double builtin::approach(const Call& call) {
    return arithmetic::approach(call.number(0), call.number(1), call.number(2));
}

double builtin::random(const Call& call) {
    const double low = std::ceil(call.number(0));
    const double range = std::floor(call.number(1)) - low;
    if (range < 0 || range >= 0x1p53)
        fault("there is no whole number to choose from %1 to %2"_msg(call.number(0), call.number(1)));
    return low + static_cast<double>(call.runtime.random->below(static_cast<std::uint64_t>(range) + 1));
}

bool builtin::chance(const Call& call) {
    return call.runtime.random->fraction() < call.number(0);
}

} // namespace footlight
