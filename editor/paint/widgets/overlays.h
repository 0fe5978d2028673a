#pragma once

#include "editor/paint/pixels/surface.h"
#include "engine/image/sheet.h"

class QPainter;

namespace footlight {
class PixelCanvas;
}

namespace footlight::paint {

inline constexpr double handleSide = 8;

/// The lines and handles over a canvas. Arguments count its pixels, of which only those `exposed` need covering.
class Overlays {
public:
    Overlays(QPainter& painter, const PixelCanvas& canvas, Rect exposed);

    void pixelGrid(Rect bounds);
    void frames(const Sheet& sheet, int current);
    /// The frame's border and its mirror lines.
    void edge(Rect bounds, Symmetry symmetry);
    void geometry(Point origin, Rect box, bool round, bool withHandles);
    void outline(const Mask& mask, bool dashed, Point shift = {});
    void handles(Rect box, bool withTurn);

private:
    QLineF line(Vec2 from, Vec2 to) const;
    void grid(Rect bounds, Size cell, const QColor& color);

    QPainter& painter_;
    const PixelCanvas& canvas_;
    Rect exposed_;
};

} // namespace footlight::paint
