#pragma once

#include "editor/export/output.h"
#include "engine/cues/game.h"

namespace footlight {

/// The page as index.html, and the files with which a browser installs it on a home screen and plays it offline.
std::vector<OutputFile> installableSite(ByteView page, const Game& game);

} // namespace footlight
