#include "engine/sim/code/easing.h"

namespace footlight {
namespace {

/// A ball that falls for one unit of time and then bounces three times, each half as long as the last.
double bounce(double progress) {
    const double time = progress * 2.75;
    if (time < 1)
        return time * time;
    double start = 1;
    double length = 1;
    while (time > start + length && length > 0.25) {
        start += length;
        length /= 2;
    }
    return 1 - (time - start) * (start + length - time);
}

} // namespace

double ease(Easing easing, double progress) {
    const double rest = 1 - progress;
    constexpr double overshoot = 1.7;
    switch (easing) {
    case Easing::In: return progress * progress;
    case Easing::Out: return 1 - rest * rest;
    case Easing::InOut: return progress < 0.5 ? 2 * progress * progress : 1 - 2 * rest * rest;
    case Easing::Back: return 1 - rest * rest * ((overshoot + 1) * rest - overshoot);
    case Easing::Bounce: return bounce(progress);
    default: return progress;
    }
}

double tweenValue(double from, double to, double turn, int turns, Easing easing) {
    if (turn >= turns)
        return to;
    // Dividing last keeps whole steps whole.
    return from + (easing == Easing::Linear ? (to - from) * turn / turns : (to - from) * ease(easing, turn / turns));
}

} // namespace footlight
