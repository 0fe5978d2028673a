#pragma once

#include "engine/base/geometry.h"

#include <span>

class QPainter;

namespace footlight {

class PixelCanvas;

/// Tints the parts of a scene that a rehearsal's hero got to. `runs` are sorted from the top.
void paintTrodden(QPainter& painter, const PixelCanvas& canvas, std::span<const Rect> runs);

} // namespace footlight
