#pragma once

#include "engine/project/json.h"

namespace footlight {

/// Makes a run's changes to its slots, from `before` to `now`, in `stored`. All three are saved data as a whole.
/// A slot that the run has not touched stays as it is, whoever has written it.
void updateStoredSlots(Json& stored, const Json& before, const Json& now);

} // namespace footlight
