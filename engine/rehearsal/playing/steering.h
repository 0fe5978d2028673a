#pragma once

#include "engine/rehearsal/playing/heard_controls.h"

/// Finding out by experiment whom the controls move.
namespace footlight {

/// Plays a tick in which every key and the pointer's button are let go.
void stepHandsOff(World& world);

/// Plays a copy of the world with each control in turn, held down, and calls `goesOn(world)` after each tick until it
/// says no. The first copy has no control at all. Gives the number of ticks played.
long long tryEachControl(const Survey& survey, const World& world, int ticks,
                         const std::function<bool(World&, int control)>& goesOn);

struct Steering {
    std::vector<PlayerId> players;
    long long ticksPlayed = 0;
};

/// The players that are the first to be somewhere else when a control is used.
Steering findWhoIsSteered(const Survey& survey, const World& world);

} // namespace footlight
