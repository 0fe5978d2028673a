#pragma once

#include "editor/document/templates.h"

/// The starters are games of one scene, in `starters` of the stock folder. They name sprites, sounds and behaviours of
/// the stock without holding copies, so they are whole only as templates.
namespace footlight {

/// As templates are named: "starters/cartoon".
std::vector<std::string> starterNames(const std::filesystem::path& stock = stockFolder());

/// With the files of whatever the game names and lacks, and the stock has. Any thread may call it.
GameFiles withStockItems(GameFiles files, const std::filesystem::path& stock);

} // namespace footlight
