#pragma once

#include "engine/sim/runtime.h"

/// Sounds that are played once, and those that loop for as long as a state lasts.
namespace footlight {

/// With a `source`, it is heard from that player's place.
void playSound(WorldState& world, SoundId sound, PlaySettings settings, PlayerId source = {});
/// For as long as the state lasts that holds the running code. If that state has the loop already, it is changed.
void loopSound(Runtime& runtime, SoundId sound, PlaySettings settings, PlayerId source);
/// Ends its effects and loops. None ends all.
void stopSound(WorldState& world, SoundId sound);

/// Begins a tick.
void advanceLoops(WorldState& world);
/// Ends a tick.
void endLoopsOfLeftStates(WorldState& world);
/// Nothing while its scene is paused.
std::optional<PlaySettings> settingsNow(const WorldState& world, const StateLoop& loop);

} // namespace footlight
