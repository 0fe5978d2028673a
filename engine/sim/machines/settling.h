#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Queues a message for every machine, or for one player's.
void send(Runtime& runtime, Symbol message, Value value, PlayerId to, const Site& site);

/// Starts a new player's machines, unless it has been removed already.
void startPlayer(Runtime& runtime, Slot slot);

/// After a phase, until nothing is left: removed players leave, spawned ones start, and messages arrive.
void settlePhase(Runtime& runtime);

} // namespace footlight
