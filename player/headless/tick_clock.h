#pragma once

#include <optional>

namespace footlight {

/// Says when ticks are due, so that a game has the same speed however often a host asks. Times are in seconds.
class TickClock {
public:
    explicit TickClock(double tickRate) : period_(1 / tickRate) {}

    /// How many ticks to play now. After a stall, the game goes on from where it was and does not race to catch up.
    int advance(double now);
    double secondsToNextTick(double now) const;
    /// Forgets the time that passes until the next `advance`, as after a pause.
    void restart() { nextTick_.reset(); }

private:
    double period_;
    std::optional<double> nextTick_;
};

} // namespace footlight
