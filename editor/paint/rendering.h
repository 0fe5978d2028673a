#pragma once

#include "engine/image/image.h"
#include "engine/image/sheet.h"

#include <QImage>

class QPainter;

namespace footlight::paint {

/// Part of an image as the game shows it at a tick. Only every `step`th pixel is taken, both ways.
QImage rendered(const Image& image, const Sheet& sheet, Rect area, int tick = 0, int step = 1);

/// Paints `area` of an image at (0, 0), as far as it is `exposed`, for a painter that scales by `zoom`.
void paintImage(QPainter& painter, const Image& image, const Sheet& sheet, Rect area, Rect exposed, double zoom,
                int tick = 0);

/// Shows transparency.
void paintChecker(QPainter& painter, const QRect& rect);
/// A colour over the checker.
void paintColor(QPainter& painter, const QRect& rect, Color color);
/// A frame in the middle of `room`, over the checker: enlarged by a whole number, or else reduced.
void paintFrame(QPainter& painter, const QRect& room, const Image& image, const Sheet& sheet, int frame, int tick = 0);

} // namespace footlight::paint
