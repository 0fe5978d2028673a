#pragma once

#include "engine/sim/runtime.h"

/// Changes to a running game's values that come from outside it, as from the editor's Watch.
namespace footlight {

/// Carries out the Set events among a tick's input. One that cannot be is left out, and says why in the log.
void assignAll(Runtime& runtime, std::span<const InputEvent> input);

} // namespace footlight
