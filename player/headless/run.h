#pragma once

#include "engine/draw/frame.h"
#include "engine/sim/world.h"

namespace footlight {

/// Plays a take's remaining ticks without waiting, or until the game ends. `seeTick` is called for the world as it
/// is given, and after each tick that was played without a fault.
void playTake(World& world, const Take& take, const std::function<void()>& seeTick);

/// Milliseconds for each tick, as means.
struct TickCosts {
    double logic = 0;
    double draw = 0;
};

/// As `playTake`, and draws every tick into `frame` before `seeTick` is called. Time in `seeTick` does not count.
TickCosts timeTake(World& world, const Take& take, Frame& frame, const std::function<void()>& seeTick);

/// What `--bench` prints, with its line break.
std::string benchLine(double loadMilliseconds, TickCosts costs);

} // namespace footlight
