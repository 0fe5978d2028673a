#pragma once

#include "editor/document/file_versions.h"

/// A game's `id` names its players' saved data.
namespace footlight {

std::string newGameId();

/// The id in a version of game.json, as it is written there, even while the file is half typed. Empty if it has none.
std::string_view writtenId(const SharedFile& settings);
/// That version with another id, if it has the id `from`. Else the version itself.
SharedFile withIdReplaced(const SharedFile& settings, std::string_view from, std::string_view to);

} // namespace footlight
