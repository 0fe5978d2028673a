#pragma once

#include "editor/ui/studio/item_ref.h"
#include <QPoint>
#include <functional>

class QWidget;

namespace footlight {

class Studio;

/// Lists the items of some kinds with their pictures, New Sprite, and the ready-made items that the game lacks. With
/// nothing else to list, it goes straight to New Sprite.
void pickItem(Studio& studio, const std::vector<FileKind>& kinds, QWidget* parent, QPoint globalCorner,
              std::function<void(const ItemRef&)> picked);

} // namespace footlight
