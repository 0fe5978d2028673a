#pragma once

#include "editor/document/templates.h"
#include "engine/project/project.h"

namespace footlight {

/// Ready-made items of any kind, in the folders that a game would have them in. The `note` of each describes it.
Project stockLibrary(const std::filesystem::path& stock = stockFolder());

/// Copies an item of the library into the game under a name that is free.
void addStockItem(Edit& edit, const Item& item, std::string_view name);
/// Whether the game has it under its own name, as it is in the library.
bool hasStockItem(const Project& game, const Item& item);

} // namespace footlight
