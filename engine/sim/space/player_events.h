#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Gives players the events that motion and contacts have queued: as they happened, and otherwise in turn order.
void dispatchPlayerEvents(Runtime& runtime);

} // namespace footlight
