#pragma once

#include "engine/project/game_files.h"

class QMenu;

namespace footlight {

class Studio;

/// Adds a command for each ready-made scene or role that the game lacks.
void offerReadyMade(QMenu& menu, Studio& studio, FileKind kind);

} // namespace footlight
