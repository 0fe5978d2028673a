#pragma once

#include "engine/sim/runtime.h"

/// The part that sequences take in a tick. Only a game that has some need call these.
namespace footlight {

/// Starts those of a director or a player that start by themselves.
void beginSequences(Runtime& runtime, const Actor& owner);
void endSequences(Runtime& runtime, const Actor& owner);
/// Before any machine has its turn.
void advanceSequences(Runtime& runtime);
/// After the camera has followed whom it follows.
void finishSequenceFrames(Runtime& runtime);

/// The ids of the dialogues that sequences have open.
std::vector<int> speechOfSequences(const WorldState& world);

} // namespace footlight
