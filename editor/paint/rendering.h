#pragma once

#include "editor/layers/stack.h"
#include "engine/image/image.h"
#include "engine/image/sheet.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace footlight::paint {

/// Part of an image as the game shows it at a tick. Only every `step`th pixel is taken, both ways.
QImage rendered(const Image& image, const Sheet& sheet, Rect area, int tick = 0, int step = 1);

/// How a painter that scales by `zoom` is to show pixels, of which only those `exposed` need painting.
struct Showing {
    Rect exposed{};
    double zoom = 1;
    int tick = 0;
    QColor tint{}; ///< Laid over all that is drawn, if it is valid.
};

// Each of these paints at (0, 0).
void paintImage(QPainter& painter, const Image& image, const Sheet& sheet, Rect area, const Showing& showing);
void paintLayers(QPainter& painter, const layers::Stack& stack, int frame, const Showing& showing);
/// The reference layers that lie behind all that is shown, or else the others.
void paintReferences(QPainter& painter, const layers::Stack& stack, int frame, bool behind);

/// Shows transparency.
void paintChecker(QPainter& painter, const QRect& rect);
/// A colour over the checker.
void paintColor(QPainter& painter, const QRect& rect, Color color);
/// A frame in the middle of `room`, over the checker: enlarged by a whole number, or else reduced.
void paintFrame(QPainter& painter, const QRect& room, const Image& image, const Sheet& sheet, int frame, int tick = 0);

} // namespace footlight::paint
