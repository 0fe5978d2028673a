#include "editor/stage/tiles/solid_overlay.h"

#include "editor/ui/widgets/pixel_canvas.h"

#include <QPainter>

namespace footlight {

void paintSolid(QPainter& painter, const QPolygonF& corners, Solidity solidity) {
    // These lie over the game's own pixels, so they do not follow the theme.
    const QColor color = solidity == Solidity::Top ? QColor(255, 214, 64) : QColor(255, 72, 72);
    painter.setPen(solidity == Solidity::Top ? QPen(Qt::NoPen) : QPen(QColor(255, 72, 72, 170), 0));
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), solidity == Solidity::Top ? 45 : 90));
    painter.drawPolygon(corners);
    if (solidity != Solidity::Top)
        return;
    const QRectF around = corners.boundingRect();
    const auto topAt = [&](double x) {
        double top = around.bottom();
        for (const QPointF& corner : corners)
            top = std::fabs(corner.x() - x) < 0.01 ? std::min(top, corner.y()) : top;
        return QPointF(x, top + 1);
    };
    painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(topAt(around.left()), topAt(around.right()));
}

void paintSolids(QPainter& painter, const PixelCanvas& canvas, const SceneLayout& layout) {
    // From farther away, tiles are too small to show a shape, and too many.
    constexpr double smallestTile = 4;
    const Box view = Box::of(canvas.visiblePixels());
    for (std::size_t player = 0; player < layout.count(ObjectKind::Player); ++player) {
        const PlayerId id = layout.id(player);
        const Sheet* sheet = layout.isTileLayer(player) ? layout.sheet(player) : nullptr;
        if (!id || layout.isHidden({ObjectKind::Player, player}) || layout.world().number(id, Property::Solid) == 0 ||
            (sheet &&
             sheet->frameSize.width * layout.world().number(id, Property::Scale) * canvas.pixelSide() < smallestTile))
            continue;
        for (const World::SolidPart& part : layout.world().solidPartsNear(id, view)) {
            QPolygonF corners;
            for (const Vec2 corner : part.corners)
                corners << canvas.toWidget(corner);
            paintSolid(painter, corners, part.solidity);
        }
    }
}

} // namespace footlight
