#pragma once

#include "player/program/flags.h"

namespace footlight {

/// Loads the game and plays it as the flags say. It prints whatever goes wrong.
ExitStatus play(const PlayerFlags& flags);

} // namespace footlight
