#include "editor/stage/tiles/tile_marks.h"

#include "editor/stage/tiles/solid_overlay.h"
#include "editor/ui/conversions.h"

#include <QPainter>

namespace footlight {
namespace {

/// It lies over the game's own pixels, so it does not follow the theme.
QColor colorOf(TerrainNumber terrain) {
    constexpr int firstHue = 305;
    constexpr int goldenAngle = 137;
    return QColor::fromHsv((firstHue + (terrain - 1) * goldenAngle) % 360, 210, 255, 135);
}

QRectF areaOf(const QRectF& rect, Point ninth, Joins joins) {
    const bool byHalves = joins == Joins::Corners;
    const QSizeF size = rect.size() / (byHalves ? 2 : 3);
    const Point at = byHalves ? Point{ninth.x / 2, ninth.y / 2} : ninth;
    return {rect.topLeft() + QPointF(at.x * size.width(), at.y * size.height()), size};
}

} // namespace

void paintTileShape(QPainter& painter, const QRectF& rect, const SpriteInfo& sprite, int frame) {
    const TileShape shape = TileShape::of(sprite, {frame});
    const Tile& tile = TileSet::of(sprite)[frame];
    const Solidity solidity = tile.solidityIn(Solidity::Whole);
    const double zoom = rect.width() / sprite.sheet.frameSize.width;
    const auto paintPart = [&](Rect part, Wedge wedge) {
        QPolygonF corners;
        for (const Vec2 corner : cornersOf(Box::of(part), wedge))
            corners << rect.topLeft() + toQt(corner) * zoom;
        if (solidity != Solidity::None) {
            paintSolid(painter, corners, solidity);
        } else if (tile.box || tile.slope) {
            painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(corners);
        }
    };
    if (!shape.box.empty() && (shape.wedge.empty() || solidity != Solidity::Top))
        paintPart(shape.box, Wedge::None);
    if (!shape.wedge.empty())
        paintPart(shape.wedge, wedgeOf(Box::of(shape.wedge), {1.0 * shape.rightAngle.x, 1.0 * shape.rightAngle.y}));
}

void paintTileLabels(QPainter& painter, const QRectF& rect, const SpriteInfo& sprite, int frame) {
    const Tile& tile = TileSet::of(sprite)[frame];
    QStringList lines;
    for (const std::string& tag : tile.tagNames)
        lines << toQt(tag);
    if (tile.animation >= 0)
        lines << QStringLiteral("» ") + toQt(sprite.animations[tile.animation].name);
    if (tile.weight != 1)
        lines << QStringLiteral("× %1").arg(tile.weight);
    const QFontMetrics metrics = painter.fontMetrics();
    double bottom = rect.bottom();
    for (const QString& line : lines) {
        const QString text = metrics.elidedText(line, Qt::ElideRight, static_cast<int>(rect.width()) - 4);
        const QRectF label(rect.left(), bottom - metrics.height(), metrics.horizontalAdvance(text) + 4,
                           metrics.height());
        if (label.top() < rect.top())
            break;
        painter.fillRect(label, QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, text);
        bottom = label.top();
    }
}

void paintTerrainMarks(QPainter& painter, const QRectF& rect, const TileSet& set, int frame, TerrainNumber chosen) {
    const Joins joins = set.terrain(chosen).joins;
    painter.setPen(QPen(QColor(255, 255, 255, 45), 0));
    painter.setBrush(Qt::NoBrush);
    for (int i = 0; i < 9; ++i) {
        if (TerrainPattern::counts(TerrainPattern::ninthAt(i), joins))
            painter.drawRect(areaOf(rect, TerrainPattern::ninthAt(i), joins));
    }
    if (const std::optional<TerrainPattern>& pattern = set[frame].pattern(joins))
        paintPattern(painter, rect.adjusted(1, 1, -1, -1), *pattern, joins);
}

void paintPattern(QPainter& painter, const QRectF& rect, const TerrainPattern& pattern, Joins joins) {
    for (int i = 0; i < 9; ++i) {
        if (pattern.ninths[i] != noTerrain)
            painter.fillRect(areaOf(rect, TerrainPattern::ninthAt(i), joins), colorOf(pattern.ninths[i]));
    }
}

Point ninthAt(Vec2 within, Joins joins) {
    const Point corner{within.x < 0.5 ? 0 : 2, within.y < 0.5 ? 0 : 2};
    const Point ninth = toPixel(within * 3);
    if (joins == Joins::Corners)
        return corner;
    if (TerrainPattern::counts(ninth, joins))
        return ninth;
    return std::fabs(within.x - 0.5) > std::fabs(within.y - 0.5) ? Point{corner.x, 1} : Point{1, corner.y};
}

} // namespace footlight
