#include "editor/stage/canvas/stage_overlay.h"

#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/player_values.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/staged_role.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/pixel_canvas.h"

#include "editor/stage/canvas/stage_geometry.h"
#include <QCoreApplication>
#include <QPainter>
#include <numeric>

namespace footlight {
namespace {

constexpr QColor shadow(0, 0, 0, 170);
constexpr double smallestGridCell = 4;
/// Past this many, a selection gets plain outlines, which are quick to draw.
constexpr std::size_t mostDetailed = 50;
/// More outlines than this in view would hide the players, so they get one around them all.
constexpr qsizetype mostOutlined = 1000;

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

/// So that a one-pixel pen stays sharp, and lies just inside.
QRectF crisp(const QRectF& rect) {
    return rect.adjusted(0.5, 0.5, -0.5, -0.5);
}

class Overlay {
public:
    Overlay(QPainter& painter, const PixelCanvas& canvas, const SceneLayout& layout)
        : painter_(painter), canvas_(canvas), layout_(layout), visible_(canvas.visiblePixels()) {}

    /// Dims what lies outside the scene.
    void paintEdges(std::span<const Rect> lit) {
        const QRectF area = canvas_.toWidget(layout_.area());
        QRegion dimmed = QRegion(canvas_.rect()) - area.intersected(canvas_.rect()).toRect() - playersInTheWings();
        for (const Rect rect : lit)
            dimmed -= canvas_.toWidget(rect).intersected(canvas_.rect()).toRect();
        painter_.save();
        painter_.setClipRegion(dimmed);
        painter_.fillRect(canvas_.rect(), faded(theme().canvas, 225));
        painter_.restore();
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(theme().border);
        painter_.drawRect(crisp(area.adjusted(-1, -1, 1, 1)));
    }

    /// Marks the first view of a scene that scrolls or is zoomed, and the dead zone.
    void paintCamera() {
        const Rect view = layout_.world().view();
        const Box deadZone = layout_.world().deadZone();
        if (view != layout_.area()) {
            painter_.setPen(QPen(QColor(255, 255, 255, 110), 1, Qt::DashLine));
            painter_.drawRect(crisp(canvas_.toWidget(view)));
        }
        if (deadZone.width() > 0 || deadZone.height() > 0) {
            const QRectF rect = crisp(canvas_.toWidget(deadZone));
            painter_.setPen(shadow);
            painter_.drawRect(rect);
            painter_.setPen(QPen(Qt::white, 1, Qt::DotLine));
            painter_.drawRect(rect);
        }
    }

    /// What a role's parts are placed from: its origin, and the points of its sprite.
    void paintAnchors() {
        const auto paintCross = [&](Point place, const QColor& color) {
            const QPointF centre = canvas_.toWidget(toVec2(place));
            for (const QPointF arm : {QPointF(5, 0), QPointF(0, 5)})
                paintLine(painter_, QList{centre - arm, centre + arm}, color);
            return QRectF(centre + QPointF(14, 26), QSizeF());
        };
        paintCross({}, QColor(255, 160, 70));
        const PlayerId owner = playerOfRole(layout_.world());
        const int sprite = toPixel(layout_.world().number(owner, Property::Sprite));
        if (sprite < 0)
            return;
        const SpriteInfo& info = layout_.game().sprites[sprite];
        const int frame = toPixel(layout_.world().number(owner, Property::Frame));
        const QColor color = colorOf(ObjectKind::Zone);
        for (const SpritePoint& point : info.points | std::views::take(mostDetailed))
            paintLabel(paintCross(point.in(frame)-info.sheet.origin, color), toQt(point.name), color);
    }

    void paintFirstStep() {
        const bool hasSprites = !layout_.project().items(FileKind::Sprite).empty();
        const QString text =
            hasSprites ? QCoreApplication::translate("StageOverlay", "Drag a sprite or a role here from the browser.")
                       : QCoreApplication::translate(
                             "StageOverlay", "Click Add Player to pick from the library, or to paint a sprite.");
        constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
        const QRectF room = canvas_.toWidget(layout_.area()).intersected(canvas_.rect()).adjusted(24, 0, -24, 0);
        painter_.setPen(qGray(toQt(layout_.info().color.value_or(Color())).rgb()) < 128 ? QColor(255, 255, 255, 170)
                                                                                        : shadow);
        painter_.drawText(room, flags, text);
    }

    void paintGrid(int step) {
        const Rect cells = layout_.area().intersected(visible_);
        if (step * canvas_.pixelSide() < smallestGridCell || cells.empty())
            return;
        const QRectF span = canvas_.toWidget(cells);
        const QColor color(128, 128, 128, 80);
        for (int x = cells.x / step * step; x < cells.right(); x += step)
            painter_.fillRect(QRectF(canvas_.toWidget(Vec2{1.0 * x, 0}).x(), span.top(), 1, span.height()), color);
        for (int y = cells.y / step * step; y < cells.bottom(); y += step)
            painter_.fillRect(QRectF(span.left(), canvas_.toWidget(Vec2{0, 1.0 * y}).y(), span.width(), 1), color);
    }

    void paintAreas(const Selection& selection, bool all) {
        Selection areas = selection;
        std::erase_if(areas, [](SceneObject object) { return object.kind == ObjectKind::Player; });
        std::ranges::sort(areas);
        for (const ObjectKind kind : {ObjectKind::Wall, ObjectKind::Zone, ObjectKind::Portal}) {
            for (std::size_t index = 0; index < layout_.count(kind); ++index) {
                const SceneObject object{kind, index};
                const bool selected = std::ranges::binary_search(areas, object);
                if (!isInView(object) || (!selected && (!all || layout_.isHidden(object))))
                    continue;
                const QRectF rect = canvas_.toWidget(layout_.bounds(object));
                paintArea(painter_, rect, kind, selected);
                if (kind == ObjectKind::Portal)
                    paintPortal(object, rect);
                else if (kind == ObjectKind::Zone)
                    paintLabel(rect, toQt(layout_.name(object)), colorOf(kind));
            }
        }
    }

    /// For players with nothing to draw. One whose sprite is missing or broken is crossed out.
    void paintMarkers() {
        for (const std::size_t index : layout_.ghosts()) {
            const SceneObject player{ObjectKind::Player, index};
            if (!isInView(player) || !layout_.pictureBounds(index).empty())
                continue;
            const QRectF rect = crisp(canvas_.toWidget(layout_.bounds(player)));
            const bool isBroken = layout_.value(index, "sprite").is(Json::Kind::Text) && !layout_.isTileLayer(index);
            const QColor color = isBroken ? QColor(255, 96, 96) : QColor(220, 220, 230);
            painter_.setPen(color);
            // Its particles say what it is, and should not be covered.
            const bool emits = layout_.value(index, "emitter").is(Json::Kind::Text);
            painter_.setBrush(emits ? QBrush() : shadow);
            painter_.drawRoundedRect(rect, 2, 2);
            if (isBroken)
                painter_.drawLines(
                    QList<QLineF>{{rect.topLeft(), rect.bottomRight()}, {rect.topRight(), rect.bottomLeft()}});
            if (layout_.ghosts().size() <= mostDetailed && !emits)
                paintLabel(rect, toQt(layout_.name(player)), color);
        }
    }

    void paintBoxes() {
        QList<QRectF> boxes;
        QList<QRectF> round;
        for (std::size_t index = 0; index < layout_.count(ObjectKind::Player); ++index) {
            const SceneObject player{ObjectKind::Player, index};
            if (!isInView(player) || layout_.isHidden(player))
                continue;
            for (const PlayerId each : layout_.withParts(index))
                (layout_.world().isRound(each) ? round : boxes) << crisp(canvas_.toWidget(layout_.world().box(each)));
        }
        paintOutlines(boxes, QColor(120, 240, 130));
        for (const QRectF& box : round) {
            const double radius = std::min(box.width(), box.height()) / 2;
            painter_.drawRoundedRect(box, radius, radius);
        }
    }

    void paintSelectedPlayers(const std::vector<std::size_t>& players) {
        QList<QRectF> outlines;
        for (const std::size_t index : players) {
            if (isInView({ObjectKind::Player, index}))
                outlines << crisp(canvas_.toWidget(layout_.bounds({ObjectKind::Player, index})).adjusted(-1, -1, 1, 1));
        }
        if (outlines.size() > mostOutlined) {
            paintLine(painter_, std::accumulate(outlines.begin(), outlines.end(), QRectF(), std::bit_or()),
                      colorOf(ObjectKind::Player));
            return;
        }
        if (players.size() > mostDetailed) {
            paintOutlines(outlines, colorOf(ObjectKind::Player));
            return;
        }
        for (const QRectF& outline : outlines)
            paintLine(painter_, outline, colorOf(ObjectKind::Player));
        for (const std::size_t index : players) {
            const QPointF origin =
                canvas_.toWidget(toVec2(toPixel(layout_.position({ObjectKind::Player, index})))) + QPointF(0.5, 0.5);
            for (const QPointF arm : {QPointF(3, 0), QPointF(0, 3)})
                paintLine(painter_, QList{origin - arm, origin + arm}, Qt::white);
            paintPath(index);
        }
    }

private:
    bool isInView(SceneObject object) const { return !layout_.bounds(object).intersected(visible_).empty(); }

    /// Around those that wait outside the scene, where the dimming would lose them.
    QRegion playersInTheWings() const {
        const Rect area = layout_.area();
        QRegion region;
        std::size_t found = 0;
        for (std::size_t index = 0; index < layout_.count(ObjectKind::Player) && found < mostDetailed; ++index) {
            const SceneObject player{ObjectKind::Player, index};
            const Rect bounds = layout_.bounds(player);
            if (bounds.intersected(area).empty() && isInView(player) && !layout_.isHidden(player)) {
                region += canvas_.toWidget(bounds).adjusted(-2, -2, 2, 2).intersected(canvas_.rect()).toRect();
                ++found;
            }
        }
        return region;
    }

    void paintOutlines(const QList<QRectF>& rects, const QColor& color) {
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setPen(QPen(color, 0));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRects(rects);
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void paintPath(std::size_t player) {
        // While it is being dragged, it has left the place that its file gives, and takes its own path along.
        const Json& json = layout_.json({ObjectKind::Player, player});
        const Vec2 written{layout_.value(player, "x").number, layout_.value(player, "y").number};
        const Vec2 offset = PlayerView(json).variables()["path"] && !json["emerge"]
                                ? layout_.position({ObjectKind::Player, player}) - written
                                : Vec2();
        QPolygonF points;
        for (const Vec2 point : pathOf(layout_, player))
            points << canvas_.toWidget(point + offset);
        paintLine(painter_, points, colorOf(ObjectKind::Player));
        for (qsizetype index = 1; index < points.size(); ++index)
            paintArrowHead(painter_, points[index - 1], (points[index - 1] + points[index]) / 2,
                           colorOf(ObjectKind::Player));
    }

    /// A bold edge where players vanish, an arrow toward it, and hatching where they are hidden.
    void paintPortal(SceneObject portal, const QRectF& rect) {
        const Json& json = layout_.json(portal);
        const QColor color = colorOf(ObjectKind::Portal);
        const QPointF step = toQt(stepOf(json["through"].textOr()));
        const QPointF half(step.x() * rect.width() / 2, step.y() * rect.height() / 2);
        const QPointF side(step.y() * rect.width() / 2, step.x() * rect.height() / 2);
        const QPointF edge = rect.center() + half;
        const double depth = std::max(16.0, 12 * canvas_.pixelSide());
        painter_.fillRect(QRectF(edge - side, edge + side + step * depth).normalized(),
                          QBrush(faded(color, 190), Qt::BDiagPattern));
        for (const QPen& pen :
             {QPen(shadow, 5, Qt::SolidLine, Qt::FlatCap), QPen(color, 3, Qt::SolidLine, Qt::FlatCap)}) {
            painter_.setPen(pen);
            painter_.drawLine(edge - side, edge + side);
        }
        const QPointF reach = step * std::clamp(half.manhattanLength() - 4, 5.0, 14.0);
        paintLine(painter_, QList{rect.center() - reach, rect.center() + reach - step * 4}, color);
        paintArrowHead(painter_, rect.center() - reach, rect.center() + reach, color);
        const QString name = toQt(layout_.name(portal));
        paintLabel(rect,
                   json["to"] ? QCoreApplication::translate("StageOverlay", "%1 → %2").arg(name, toQt(json["to"].text))
                              : name,
                   color);
    }

    void paintLabel(const QRectF& below, const QString& text, const QColor& color) {
        const QFontMetrics metrics = painter_.fontMetrics();
        const QString shown = metrics.elidedText(text, Qt::ElideRight, 180);
        QRectF label(0, 0, metrics.horizontalAdvance(shown) + 8, metrics.height());
        label.moveBottomLeft({std::max(0.0, std::min(below.left(), canvas_.width() - label.width())),
                              std::max(label.height(), below.top() - 3)});
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(faded(shadow, 215));
        painter_.drawRoundedRect(label, 3, 3);
        painter_.setPen(blend(color, Qt::white, 0.5));
        painter_.drawText(label, Qt::AlignCenter, shown);
    }

    QPainter& painter_;
    const PixelCanvas& canvas_;
    const SceneLayout& layout_;
    Rect visible_;
};

} // namespace

void paintStageOverlay(QPainter& painter, const PixelCanvas& canvas, const SceneLayout& layout,
                       const Selection& selection, const StageOptions& options, std::span<const Rect> lit) {
    Overlay overlay(painter, canvas, layout);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (options.showsGrid)
        overlay.paintGrid(options.grid);
    overlay.paintEdges(lit);
    if (!layout.isRole())
        overlay.paintCamera();
    painter.setRenderHint(QPainter::Antialiasing);
    if (layout.isBare())
        overlay.paintFirstStep();
    if (layout.isRole())
        overlay.paintAnchors();
    overlay.paintAreas(selection, options.showsAreas);
    overlay.paintMarkers();
    if (options.showsBoxes)
        overlay.paintBoxes();
    overlay.paintSelectedPlayers(playersOf(selection));
}

QColor colorOf(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Player: return {255, 214, 90};
    case ObjectKind::Portal: return {196, 120, 255};
    case ObjectKind::Wall: return {255, 128, 110};
    case ObjectKind::Zone: break;
    }
    return {90, 225, 205};
}

void paintArea(QPainter& painter, const QRectF& rect, ObjectKind kind, bool selected) {
    // Walls often cover most of a room, whose colours should stay true.
    if (selected || kind != ObjectKind::Wall)
        painter.fillRect(rect, faded(colorOf(kind), selected ? 70 : 22));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(colorOf(kind), selected ? 255 : 170), selected ? 2 : 1, Qt::SolidLine, Qt::SquareCap,
                        Qt::MiterJoin));
    painter.drawRect(selected ? rect : crisp(rect));
}

void paintLine(QPainter& painter, const QPolygonF& points, const QColor& color) {
    for (const QPen& pen : {QPen(shadow, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), QPen(color, 1)}) {
        painter.setPen(pen);
        painter.drawPolyline(points);
    }
}

void paintHandle(QPainter& painter, QPointF centre, bool round) {
    const QRectF square(std::floor(centre.x()) - 2.5, std::floor(centre.y()) - 2.5, 6, 6);
    painter.setPen(QColor(30, 30, 40));
    painter.setBrush(Qt::white);
    if (round)
        painter.drawEllipse(square.adjusted(-1, -1, 1, 1));
    else
        painter.drawRect(square);
}

void paintArrowHead(QPainter& painter, QPointF from, QPointF tip, const QColor& color) {
    const QLineF line(from, tip);
    if (line.length() < 1)
        return;
    const QPointF back = (from - tip) * (10 / line.length());
    const QPointF wing(back.y() * 0.55, -back.x() * 0.55);
    painter.setPen(shadow);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, tip + back + wing, tip + back - wing}));
}

std::vector<Vec2> pathOf(const SceneLayout& layout, std::size_t player) {
    std::vector<Vec2> points;
    for (const Json& point : layout.values(player).variable("path")->items) {
        if (point.is(Json::Kind::List))
            points.push_back(toVec2(point));
    }
    return points;
}

} // namespace footlight
