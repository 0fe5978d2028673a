#pragma once

#include "editor/document/edit.h"
#include "editor/ui/studio/item_ref.h"
#include "engine/cues/compile.h"

#include <filesystem>

/// What the browser does to a game's items.
namespace footlight {

/// What a new picture starts with. Index 0 is the transparent one.
Palette starterPalette();

/// An empty scene, role or behaviour, or a blank sprite or background of the given size.
void addItem(Edit& edit, const ItemRef& item, Size size = {});

/// What the game names but has no file for.
std::vector<ItemRef> missingItems(const Compilation& compilation);
std::vector<Place> usesOfMissing(const Compilation& compilation, const ItemRef& missing);

/// Makes a copy of a file the main file of an item that is missing or broken. Its settings stay.
void takeFileAs(Edit& edit, const ItemRef& item, const std::filesystem::path& file);

} // namespace footlight
