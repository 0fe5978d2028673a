#include "editor/stage/canvas/trodden_overlay.h"

#include "editor/ui/widgets/pixel_canvas.h"

#include <QPainter>

namespace footlight {

void paintTrodden(QPainter& painter, const PixelCanvas& canvas, std::span<const Rect> runs) {
    // It lies over the game's own pixels, so it does not follow the theme.
    const QColor tint(255, 64, 200, 84);
    const Rect visible = canvas.visiblePixels();
    for (auto run = std::ranges::lower_bound(runs, visible.y, {}, &Rect::bottom);
         run != runs.end() && run->y < visible.bottom(); ++run) {
        const QRectF area = canvas.toWidget(run->intersected(visible));
        // Whole pixels, or the rows would show seams.
        painter.fillRect(QRect(area.topLeft().toPoint(), area.bottomRight().toPoint() - QPoint(1, 1)), tint);
    }
}

} // namespace footlight
