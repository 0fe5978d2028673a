#pragma once

#include "editor/paint/session.h"

class QPainter;

namespace footlight {
class PixelCanvas;
}

namespace footlight::paint {

/// The list of a sprite's points.
QWidget* makePointList(Session& session);
/// Adding, renaming and deleting a point.
std::vector<QAction*> addPointCommands(Session& session);
/// The current frame's points with their names, and where the current one was in the frame before.
void paintPoints(QPainter& painter, const PixelCanvas& canvas, const Easel& easel, const Toolbox& toolbox);

} // namespace footlight::paint
