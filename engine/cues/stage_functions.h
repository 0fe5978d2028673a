#pragma once

#include "engine/cues/function.h"

namespace footlight {

/// Whether the editor's stage calls it, to show its player as the game will.
inline bool runsOnStage(const Function& function) {
    return (*function.json)["editor"]["on_stage"].booleanOr(false);
}

} // namespace footlight
