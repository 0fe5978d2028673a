#include "player/headless/tick_clock.h"

#include <algorithm>
#include <cmath>

namespace footlight {

int TickClock::advance(double now) {
    constexpr double longestCatchUp = 0.1;
    // Ticks fall due halfway between the frames of a display of the same rate, so that jitter in the frames' times
    // does not give none in one frame and two in the next.
    const double due = std::max(nextTick_.value_or(now + period_ / 2), now - longestCatchUp);
    const int ticks = now < due ? 0 : static_cast<int>(std::floor((now - due) / period_)) + 1;
    nextTick_ = due + ticks * period_;
    return ticks;
}

double TickClock::secondsToNextTick(double now) const {
    return std::max(0.0, nextTick_.value_or(now) - now);
}

} // namespace footlight
