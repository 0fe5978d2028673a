#pragma once

#include "engine/sim/state.h"

/// Shakes, freezes and the transitions between scenes.
namespace footlight {

struct Runtime;

/// A weaker one does not cut a stronger one short.
void shake(Stage& stage, double pixels, double ticks);
/// How far the scene, and all beneath it, is shown from its place.
Point shakeOffset(const WorldState& world, const Stage& stage);

void freeze(WorldState& world, double ticks);

/// Comes first in a tick. Says whether the scenes move in it, which they do unless the game is frozen.
bool advanceEffects(WorldState& world);

/// Keeps the scene that is about to end, to show it giving way to the next.
void beginTransition(Runtime& runtime, const Departure& departure);
/// Makes `WorldState::formerWorld` anew.
void showFormerScene(WorldState& world);

} // namespace footlight
