#pragma once

#include "editor/stage/canvas/stage_context.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace footlight {

class PixelCanvas;

/// All that the editor draws over a scene whatever the tool, in widget coordinates. What is `lit` is not dimmed.
void paintStageOverlay(QPainter& painter, const PixelCanvas& canvas, const SceneLayout& layout,
                       const Selection& selection, const StageOptions& options, std::span<const Rect> lit);

/// These lie over the game's own pixels, so they do not follow the theme.
QColor colorOf(ObjectKind kind);
void paintArea(QPainter& painter, const QRectF& rect, ObjectKind kind, bool selected);
/// A line that shows on any picture.
void paintLine(QPainter& painter, const QPolygonF& points, const QColor& color);
void paintHandle(QPainter& painter, QPointF centre, bool round = false);
/// A filled head whose tip is at `tip`.
void paintArrowHead(QPainter& painter, QPointF from, QPointF tip, const QColor& color);

/// The points of a player's `path` variable.
std::vector<Vec2> pathOf(const SceneLayout& layout, std::size_t player);

} // namespace footlight
