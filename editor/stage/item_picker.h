#pragma once

#include "editor/ui/studio/item_ref.h"
#include <QPoint>
#include <functional>

class QWidget;

namespace footlight {

class Studio;

using ItemPicked = std::function<void(const ItemRef&)>;

// Each lists the game's own items with their pictures, New Sprite, and then those of the library that the game lacks.
/// The library's tile sets are listed only if there is a `pickedTiles` to take them.
void pickPlayer(Studio& studio, QWidget* parent, QPoint globalCorner, const ItemPicked& picked,
                const ItemPicked& pickedTiles);
void pickTileSet(Studio& studio, QWidget* parent, QPoint globalCorner, const ItemPicked& picked);

} // namespace footlight
