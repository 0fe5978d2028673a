#include "engine/audio/instrument.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace footlight {

double curveAt(std::span<const double> points, double share, bool stepped) {
    const int last = static_cast<int>(points.size()) - 1;
    if (share >= 1 || last == 0)
        return points.back();
    if (stepped)
        return points[std::min(static_cast<int>(share * (last + 1)), last)];
    const double place = share * last;
    const int before = std::min(static_cast<int>(place), last - 1);
    return points[before] + (points[before + 1] - points[before]) * (place - before);
}

double Instrument::semitonesAt(double share) const {
    const double passes = share * repeats;
    return curveAt(pitchCurve, share >= 1 ? 1 : passes - static_cast<int>(passes), stepped);
}

double Instrument::volumeAt(double share) const {
    return curveAt(volumeCurve, share, false);
}

double powerOfTwo(double exponent) {
    constexpr int bias = 1023;
    exponent = std::clamp(exponent, -1000.0, 1000.0);
    const int whole = static_cast<int>(exponent + (bias + 0.5)) - bias;
    const double x = (exponent - whole) * std::numbers::ln2;
    const double series =
        1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24 + x * (1.0 / 120 + x * (1.0 / 720))))));
    return series * std::bit_cast<double>(static_cast<std::uint64_t>(whole + bias) << 52);
}

double hertzOfKey(double key) {
    return 440 * powerOfTwo((key - 69) / 12);
}

double gainOfDecibels(double decibels) {
    return powerOfTwo(decibels / 20 * std::numbers::ln10 / std::numbers::ln2);
}

} // namespace footlight
