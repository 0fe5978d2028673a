#pragma once

#include "editor/export/target.h"
#include "engine/base/diagnostic.h"

#include <filesystem>

namespace footlight {

class Progress;

/// Whether the editor was built in a source folder, whose script can build the ready-made players.
bool canBuildPlayers(const std::filesystem::path& installation);

/// Runs that script, and waits. What was compiled before a failure or Cancel is kept for the next time.
Result<> buildPlayer(ExportTarget target, const std::filesystem::path& installation, Progress& progress);

} // namespace footlight
