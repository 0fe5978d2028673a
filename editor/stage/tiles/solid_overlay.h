#pragma once

#include "editor/stage/canvas/scene_layout.h"

#include <QPolygonF>

class QPainter;

namespace footlight {

class PixelCanvas;

/// A box or a wedge, in widget coordinates. Of a one-way floor, the top stands out.
void paintSolid(QPainter& painter, const QPolygonF& corners, Solidity solidity);
/// What stops blocked players among a scene's players and their tiles.
void paintSolids(QPainter& painter, const PixelCanvas& canvas, const SceneLayout& layout);

} // namespace footlight
