#pragma once

#include "engine/sim/runtime.h"

/// Leaving and entering the states of the runtime's current machine.
namespace footlight {

/// Adds a cue to `runtime.transitions`, unless one that outranks it would leave the same states.
void enable(Runtime& runtime, const Cue& cue);
/// Takes all of `runtime.transitions` as one step.
void takeTransitions(Runtime& runtime);

void enterInitialStates(Runtime& runtime);
/// Enters those that the active states need inside them, after an update of the game has added some.
void enterMissingStates(Runtime& runtime);
/// Of an active state that has steps, with the runtime's payload.
void beginSteps(Runtime& runtime, StateIndex index);
/// Notes what a turn must do in the states that are active now.
void planTurns(Runtime& runtime);
void leaveAllStates(Runtime& runtime);

/// Lets an active state hear that it is done.
void queueDone(Runtime& runtime, StateIndex index);
/// Reads a timer's delay and starts it.
void startTimer(Runtime& runtime, const Cue& cue);

} // namespace footlight
