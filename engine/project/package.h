#pragma once

#include "engine/project/game_files.h"

namespace footlight {

/// Reads a package: a plain zip of a game's files.
Result<GameFiles> openPackage(const SharedBytes& zip);
/// The same game always gives the same bytes. Takes are left out.
Result<Bytes> writePackage(const GameFiles& files);

/// Opens a game's folder, its game.json, or a package.
Result<GameFiles> openGameFiles(const std::filesystem::path& path);

} // namespace footlight
