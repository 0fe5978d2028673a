#pragma once

#include "engine/sim/runtime.h"

/// Running a state's `steps`, with their calls and their branches.
namespace footlight {

/// Runs the running machine's steps until they wait. If they end, they are removed and their state is done.
void startSteps(Runtime& runtime, Steps& steps);
/// The same for steps that are due, if their wait is over.
void continueSteps(Runtime& runtime, Steps& steps);
/// Takes them from the running machine.
void dropSteps(Runtime& runtime, Steps& steps);
/// Ends whatever steps are waiting for, before they are dropped.
void cancelWaits(WorldState& world, const Steps& steps);

/// See `StateRef::waitsIn`.
std::string functionsWaitedIn(const Code& code, const Steps& steps);

} // namespace footlight
