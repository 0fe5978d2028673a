#pragma once

#include "engine/sim/runtime.h"

/// Music is timed by the world's ticks and never by a sound device, so a game plays the same with or without one.
namespace footlight {

/// The music that is playing goes on. Any other fades out while this fades in.
void setMusic(WorldState& world, SoundId music, double volume, double fadeTicks = 0);
/// Begins a tick: the music is a tick older, and cues hear the beats and markers that it has reached.
void advanceMusic(Runtime& runtime);

/// Since the music began, with the fraction. 0 unless it is a tune.
double beatsOfMusic(const WorldState& world);
/// On its way to `goal`.
double volumeOf(const MusicTrack& track, double goal);

} // namespace footlight
