#pragma once

#include "engine/cues/tiles/tile_set.h"

class QPainter;
class QRectF;

/// What the tile set view draws over a frame, which fills `rect` of the widget.
namespace footlight {

/// What it collides by in a solid layer.
void paintTileShape(QPainter& painter, const QRectF& rect, const SpriteInfo& sprite, int frame);
/// Its tags, animation and weight.
void paintTileLabels(QPainter& painter, const QRectF& rect, const SpriteInfo& sprite, int frame);
/// Where the terrains lie that join as the chosen one does.
void paintTerrainMarks(QPainter& painter, const QRectF& rect, const TileSet& set, int frame, TerrainNumber chosen);
void paintPattern(QPainter& painter, const QRectF& rect, const TerrainPattern& pattern, Joins joins);

/// The ninth that is meant by a point, whose coordinates go from 0 to 1 within a tile.
Point ninthAt(Vec2 within, Joins joins);

} // namespace footlight
