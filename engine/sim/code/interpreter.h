#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Runs the current actor's code from an instruction, and gives the number that it returns.
/// If an action takes time, it stops there and sets `runtime.steps->next`.
double interpret(Runtime& runtime, std::uint32_t entry);

inline double run(Runtime& runtime, Routine routine) {
    return interpret(runtime, routine.entry);
}

} // namespace footlight
