#pragma once

#include "editor/ui/studio/item_ref.h"
#include <QPoint>
#include <functional>

class QWidget;

namespace footlight {

class Studio;

/// Lists the items of some kinds with their pictures, and New Sprite after them. With no items, it goes straight to
/// New Sprite.
void pickItem(Studio& studio, const std::vector<FileKind>& kinds, QWidget* parent, QPoint globalCorner,
              std::function<void(const ItemRef&)> picked);

} // namespace footlight
