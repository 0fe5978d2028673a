#pragma once

#include <QImage>

namespace footlight {

/// Draws editor/ui/icons/NAME.svg, with `color` as its currentColor. Null if there is none, or if it holds more of SVG
/// than paths, rectangles, circles and ellipses, plainly filled and stroked.
QImage iconPicture(const QString& name, int side, QColor color = {}, double opacity = 1);

} // namespace footlight
