#include "editor/preview/overlays.h"

#include "editor/ui/conversions.h"

#include <QPainter>

namespace footlight {
namespace {

// These lie over the game's picture, so they are the same in both themes.
constexpr QColor boxColor(90, 230, 130);
constexpr QColor solidColor(255, 170, 60);
constexpr QColor wallColor(255, 90, 90);
constexpr QColor portalColor(200, 130, 255);
constexpr QColor zoneColor(70, 210, 230);
constexpr QColor pastColor(120, 190, 255);
constexpr QColor futureColor(255, 216, 102);
constexpr QColor shade(0, 0, 0, 150);

QPen screenPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
    QPen pen(color, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

Box screenBox(const World& world) {
    return Box::of(Rect::at({}, world.game()->size));
}

Vec2 toVec(Point point) {
    return {1.0 * point.x, 1.0 * point.y};
}

void outline(QPainter& painter, const World& world, Box box, Point corner, QColor color, int fill = 50,
             bool round = false) {
    box = box.moved(Vec2() - toVec(corner));
    const Box screen = screenBox(world).grown(2);
    if (!box.overlaps(screen))
        return;
    painter.setPen(screenPen(color, 1));
    color.setAlpha(fill);
    painter.setBrush(color);
    if (const double radius = std::min(box.width(), box.height()) / 2; round)
        painter.drawRoundedRect(toQt(box), radius, radius);
    else
        painter.drawRect(toQt(box).intersected(toQt(screen)));
}

void paintSolidParts(QPainter& painter, const World& world, PlayerId player, Point corner) {
    for (const World::SolidPart& part : world.solidPartsNear(player, screenBox(world).moved(toVec(corner)))) {
        QPolygonF corners;
        for (const Vec2 point : part.corners)
            corners << toQt(point - toVec(corner));
        painter.setPen(screenPen(solidColor, 1));
        painter.setBrush(QColor(solidColor.red(), solidColor.green(), solidColor.blue(), 30));
        painter.drawPolygon(corners.intersected(toQt(screenBox(world).grown(2))));
    }
}

void paintPortal(QPainter& painter, const World& world, const Portal& portal, Point corner) {
    outline(painter, world, Box::of(portal.rect), corner, portalColor);
    const QRectF rect = toQt(portal.rect.moved(Point() - corner));
    const std::array edges{QLineF(rect.topLeft(), rect.bottomLeft()), QLineF(rect.topRight(), rect.bottomRight()),
                           QLineF(rect.topLeft(), rect.topRight()), QLineF(rect.bottomLeft(), rect.bottomRight())};
    painter.setPen(screenPen(portalColor, 3));
    painter.drawLine(edges[static_cast<std::size_t>(portal.through)]);
}

} // namespace

void paintOverlays(QPainter& painter, const World& world, Overlays overlays) {
    for (const auto& [id, corner, zoom, players] : world.scenes()) {
        painter.save();
        painter.setClipRect(toQt(screenBox(world).grown(2)), Qt::IntersectClip);
        painter.scale(zoom, zoom);
        const SceneInfo& scene = world.game()->scenes[id.index()];
        if (overlays.walls)
            for (const Rect& wall : scene.walls)
                outline(painter, world, Box::of(wall), corner, wallColor);
        if (overlays.portals) {
            for (const Zone& zone : scene.zones)
                outline(painter, world, Box::of(zone.rect), corner, zoneColor);
            for (const Portal& portal : scene.portals)
                paintPortal(painter, world, portal, corner);
        }
        for (const PlayerId player : players) {
            const auto is = [&world, player](Property property) { return world.number(player, property) != 0; };
            const bool solid = is(Property::Solid);
            // Scenery has boxes too, but they would only hide those that matter.
            const bool scenery = !solid && (world.hasTiles(player) || world.number(player, Property::Parallax) != 1 ||
                                            is(Property::RepeatX) || is(Property::RepeatY));
            if (!is(Property::Visible) || scenery || !(overlays.boxes || (overlays.walls && solid)))
                continue;
            const Point own = world.viewCorner(player);
            if (solid)
                paintSolidParts(painter, world, player, own);
            else
                outline(painter, world, world.box(player), own, boxColor, 0, world.isRound(player));
        }
        painter.restore();
    }
}

void paintTrail(QPainter& painter, const Trail& trail) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [points, color] : {std::pair{&trail.past, pastColor}, {&trail.future, futureColor}}) {
        QPolygonF line;
        for (const Vec2 point : *points)
            line << toQt(point);
        painter.setPen(screenPen(shade, 3.5));
        painter.drawPolyline(line);
        painter.setPen(screenPen(color, 1.5));
        painter.drawPolyline(line);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintWatched(QPainter& painter, const World& world, PlayerId player) {
    const Rect screen = Rect::at({}, world.game()->size);
    const int zoom = world.zoomOf(player);
    const Rect seen = world.pictureBounds(player).moved(Point() - world.viewCorner(player)).intersected(screen);
    const QRectF rect =
        toQt(Rect{seen.x * zoom, seen.y * zoom, seen.width * zoom, seen.height * zoom}.intersected(screen));
    if (rect.isEmpty())
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(screenPen(shade, 1));
    painter.drawRect(rect);
    painter.setPen(screenPen(Qt::white, 1, Qt::DotLine));
    painter.drawRect(rect);
}

} // namespace footlight
