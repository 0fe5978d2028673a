#pragma once

#include "editor/document/file_versions.h"

#include <functional>

namespace footlight {

/// Called before each change to the disk. An error stands for that change failing, which is how tests try every point.
using BeforeDiskStep = std::function<std::error_code()>;

/// Writes and removes files of a game's folder: all of them or, after a failure or a kill, none.
/// engine/project/interrupted_save.h describes what is on disk meanwhile.
Result<> saveFiles(const std::filesystem::path& folder, const FileUpdates& updates, const BeforeDiskStep& before = {});

/// Writes a whole game to a folder that is new or holds no game. Files that cannot be read are left out.
Result<> saveNewGame(const std::filesystem::path& folder, const GameFiles& files);

/// Puts back the files of a save that was killed, if there was one.
Result<> undoInterruptedSave(const std::filesystem::path& folder, const BeforeDiskStep& before = {});

} // namespace footlight
