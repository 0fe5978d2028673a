#include "engine/sim/sequences/curves.h"

#include "engine/sim/code/easing.h"

#include <algorithm>

namespace footlight {

double easedShare(const CurveKey& key, double progress) {
    if (const double rest = 1 - progress; key.handles)
        return progress * (3 * rest * (rest * key.handles->x + progress * key.handles->y) + progress * progress);
    if (easeWords[key.ease] == "hold")
        return progress < 1 ? 0 : 1;
    return ease(static_cast<Easing>(key.ease), progress);
}

Vec2 pointBetween(const CurveKey& from, const CurveKey& to, double share) {
    const Vec2 straight = from.value + (to.value - from.value) * share;
    if (!to.via)
        return straight;
    return straight + (*to.via - (from.value + to.value) * 0.5) * (4 * share * (1 - share));
}

Vec2 valueOnCurve(std::span<const CurveKey> curve, int tick) {
    const auto next = std::ranges::upper_bound(curve, tick, {}, &CurveKey::tick);
    if (next == curve.begin())
        return next->value;
    const CurveKey& last = *std::prev(next);
    if (next == curve.end())
        return last.value;
    const Vec2 value =
        pointBetween(last, *next, easedShare(*next, 1.0 * (tick - last.tick) / (next->tick - last.tick)));
    // Otherwise rounding could leave it a hair short of a whole pixel, and it would be drawn a pixel late.
    const auto tidy = [](double number) { return std::round(number * 1e6) / 1e6; };
    return {tidy(value.x), tidy(value.y)};
}

} // namespace footlight
