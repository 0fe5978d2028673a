#include "editor/cues/diagram/painter.h"

#include "editor/cues/layout/grid.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace footlight {
namespace {

constexpr double cornerRadius = 8;
constexpr double headLength = 8;
/// Below this zoom captions cannot be read, so names take their room.
constexpr double leastZoomForCaptions = 0.42;

QPointF towards(QPointF from, QPointF to, double distance) {
    const double length = QLineF(from, to).length();
    return length > 0 ? from + (to - from) * (distance / length) : from;
}

void paintHead(QPainter& painter, QPointF from, QPointF tip, const QColor& color) {
    const QPointF base = towards(tip, from, headLength);
    const QPointF wing = QPointF(base.y() - tip.y(), tip.x() - base.x()) * 0.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, base + wing, base - wing}));
}

class Painter {
public:
    Painter(QPainter& painter, const StateChart& chart, const ChartLayout& layout, const DiagramMarks& marks,
            const NamePictures& pictures)
        : painter_(painter), chart_(chart), layout_(layout), marks_(marks), pictures_(pictures),
          zoom_(painter.worldTransform().m11()) {}

    void paintState(ChartStateId id) {
        greyIfNeverRan({id});
        const StateShape& shape = layout_[id];
        const QRectF box = toQt(shape.box);
        const bool isLive = id != rootState && marks_.live.contains({id});
        const bool isRegion = id != rootState && chart_[chart_[id].parent].kind == StateKind::Parallel;
        const QColor tint = id == marks_.dropTarget ? theme().accent : theme().success;
        const bool isTinted = isLive || (id == marks_.dropTarget && id != rootState);
        const QColor card = isTinted ? blend(theme().raised, tint, shape.isFrame ? 0.12 : 0.22) : theme().raised;
        const QColor floor = blend(theme().canvas, theme().raised, id == rootState ? 0.22 : 0.45);
        const double radius = chart_[id].isHistory() ? 3 * cornerRadius : cornerRadius;

        painter_.setPen(Qt::NoPen);
        painter_.setBrush(shape.isFrame ? blend(floor, tint, id == marks_.dropTarget ? 0.05 : 0) : card);
        painter_.drawRoundedRect(box, radius, radius);
        if (shape.isFrame && id != rootState) {
            painter_.save();
            painter_.setClipRect(toQt(shape.header()), Qt::IntersectClip);
            painter_.setBrush(card);
            painter_.drawRoundedRect(box, radius, radius);
            painter_.restore();
        }
        painter_.setBrush(Qt::NoBrush);
        if (!shape.caption.lines.empty() && showsCaptions()) {
            painter_.setPen(QPen(blend(card, theme().text, 0.12), 1));
            const double y = box.top() + StateShape::titleHeight;
            painter_.drawLine(QLineF(box.left(), y, box.right(), y));
        }
        // The innermost active states matter most, so those around them are lit more quietly.
        const QColor edge = isLive            ? blend(card, tint, 0.55)
                            : id == rootState ? blend(floor, theme().text, 0.16)
                                              : blend(theme().raised, theme().text, 0.3);
        QPen pen = penFor({id}, edge, isLive && !shape.isFrame);
        if (isRegion)
            pen.setDashPattern({5, 3});
        painter_.setPen(pen);
        painter_.drawRoundedRect(box, radius, radius);
        if (chart_[id].kind == StateKind::Final)
            painter_.drawRoundedRect(box.adjusted(3, 3, -3, -3), radius - 3, radius - 3);

        paintTitle(id);
        paintStateCaption(id, id == rootState ? floor : card);
        if (shape.isInitial)
            paintInitialMark(box.topLeft());
        paintBadges({id}, box);
    }

    void paintLines(const ArrowShape& arrow) {
        const ChartItem item = itemOf(arrow);
        greyIfNeverRan(item);
        QPen pen = penFor(item, blend(theme().canvas, theme().text, 0.55), arrow.cue && marks_.live.contains(item));
        if (!arrow.cue)
            pen.setDashPattern({3, 3});
        const auto paint = [&](const Polyline& line, bool isHead) {
            if (line.size() < 2)
                return;
            std::vector<QPointF> points;
            std::ranges::transform(line, std::back_inserter(points), [](Point point) { return QPointF(toQt(point)); });
            // The line reaches under its label, which is smaller than its room.
            QPointF& end = isHead ? points.front() : points.back();
            end = towards(end, isHead ? points[1] : points[points.size() - 2], -ArrowShape::inset);
            paintArrow(painter_, points, pen, isHead);
        };
        paint(arrow.tail, false);
        for (const Polyline& head : arrow.heads)
            paint(head, true);
    }

    void paintLabel(const ArrowShape& arrow) {
        const ChartItem item = itemOf(arrow);
        greyIfNeverRan(item);
        const QRectF box = toQt(grown(arrow.label, -ArrowShape::inset));
        const bool isLive = arrow.cue && marks_.live.contains(item);
        painter_.setPen(penFor(item, blend(theme().base, theme().orange, 0.4), isLive));
        const QColor ground = washed(theme().base, isLive);
        painter_.setBrush(ground);
        painter_.drawRoundedRect(box, 12, 12);
        QPointF corner(box.center().x() - arrow.caption.width / 2.0, box.center().y() - arrow.caption.height() / 2.0);
        if (zoom_ > 0.25) {
            for (const BoxCaption::Line& line : arrow.caption.lines) {
                paintCaptionLine(line, corner, ground);
                corner.ry() += BoxCaption::lineHeight;
            }
        }
        if (arrow.cue)
            paintBadges(item, box);
    }

private:
    static ChartItem itemOf(const ArrowShape& arrow) { return {arrow.source, arrow.cue}; }
    static QColor washed(const QColor& ground, bool isLive) {
        return blend(ground, isLive ? theme().success : theme().orange, isLive ? 0.24 : 0.06);
    }
    bool showsCaptions() const { return zoom_ >= leastZoomForCaptions; }

    /// It holds for all that is painted until the next call.
    void greyIfNeverRan(ChartItem item) {
        if (marks_.neverRan.empty())
            return;
        bool neverRan = item.cue && marks_.neverRan.contains(chart_.item(item.cue));
        for (ChartStateId state = item.state; state && !neverRan; state = chart_[state].parent)
            neverRan = marks_.neverRan.contains({state});
        painter_.setOpacity(neverRan ? 0.35 : 1);
    }

    QPen penFor(ChartItem item, const QColor& usual, bool isLive) const {
        item = item.cue ? chart_.item(item.cue) : item;
        const double thin = std::max(1.25, 0.8 / zoom_);
        if (marks_.selected.contains(item) || (!item.cue && item.state == marks_.dropTarget))
            return {theme().accent, thin * 1.7};
        if (isLive)
            return {theme().success, thin * 1.7};
        return {item == marks_.hovered ? blend(usual, theme().text, 0.6) : usual, thin};
    }

    void paintTitle(ChartStateId id) {
        const StateShape& shape = layout_[id];
        const bool isAlone = !shape.isFrame && (shape.caption.lines.empty() || !showsCaptions());
        QRectF room = toQt(shape.box).toRectF().adjusted(StateShape::padding, 0, -StateShape::padding, 0);
        QFont font = stateNameFont();
        if (!showsCaptions() && isAlone) {
            font.setPixelSize(
                static_cast<int>(font.pixelSize() * std::clamp(room.width() / shape.titleWidth, 1.0, 2.2)));
            painter_.setFont(font);
            painter_.setPen(theme().text);
            painter_.drawText(toQt(shape.box), Qt::AlignCenter, shape.title);
            return;
        }
        if (isAlone)
            room.setLeft(room.center().x() - shape.titleWidth / 2.0);
        else
            room.setHeight(StateShape::titleHeight);
        if (id != rootState && !chart_[id].children.empty()) {
            const QRectF button = toQt(foldButtonOf(shape));
            const QPointF centre = button.center();
            painter_.setPen(QPen(theme().dimText, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter_.drawPolyline(
                shape.isFrame ? QPolygonF({centre + QPointF(-4, -2), centre + QPointF(0, 2), centre + QPointF(4, -2)})
                              : QPolygonF({centre + QPointF(-2, -4), centre + QPointF(2, 0), centre + QPointF(-2, 4)}));
            room.setLeft(button.right());
        }
        if (chart_[id].kind != StateKind::Plain) {
            paintGlyph(chart_[id].kind, {room.left() + 7, room.center().y()});
            room.setLeft(room.left() + StateShape::glyphWidth);
        }
        painter_.setFont(font);
        painter_.setPen(id == rootState ? theme().dimText : theme().text);
        painter_.drawText(room, Qt::AlignVCenter | Qt::TextDontClip, shape.title);
    }

    void paintGlyph(StateKind kind, QPointF centre) {
        painter_.setPen(QPen(theme().violet, 1.4));
        painter_.setBrush(Qt::NoBrush);
        if (kind == StateKind::Parallel) {
            for (const double x : {-6.0, 1.5})
                painter_.drawRoundedRect(QRectF(centre + QPointF(x, -5.5), QSizeF(4.5, 11)), 1, 1);
            return;
        }
        painter_.drawEllipse(centre, 7, 7);
        if (kind == StateKind::Final) {
            painter_.setBrush(theme().violet);
            painter_.drawEllipse(centre, 3, 3);
            return;
        }
        QFont font = stateNameFont();
        font.setPixelSize(8);
        painter_.setFont(font);
        painter_.drawText(QRectF(centre - QPointF(9, 9), QSizeF(18, 18)), Qt::AlignCenter,
                          kind == StateKind::DeepHistory ? QStringLiteral("H*") : QStringLiteral("H"));
    }

    void paintStateCaption(ChartStateId id, const QColor& card) {
        const StateShape& shape = layout_[id];
        if (!showsCaptions() && !shape.isFrame)
            return;
        ChartCueId last;
        QColor ground = card;
        for (std::size_t i = 0; i < shape.caption.lines.size(); ++i) {
            const BoxCaption::Line& line = shape.caption.lines[i];
            if (line.cue && std::exchange(last, line.cue) != line.cue) {
                const ChartItem item{id, line.cue};
                greyIfNeverRan(item);
                const bool isLive = marks_.live.contains(item);
                const QRectF box = toQt(shape.rectOf(line.cue)).toRectF().adjusted(0, 0.5, 0, -0.5);
                const bool isMarked = isLive || marks_.selected.contains(item) || marks_.hovered == item;
                ground = washed(card, isLive);
                painter_.setPen(isMarked ? penFor(item, theme().border, isLive)
                                         : QPen(blend(theme().base, theme().orange, 0.4), 0));
                painter_.setBrush(ground);
                painter_.drawRoundedRect(box, 4, 4);
                paintBadges(item, box);
            }
            paintCaptionLine(line, toQt(shape.lineRect(i).corner()), ground);
        }
    }

    void paintCaptionLine(const BoxCaption::Line& line, QPointF corner, const QColor& ground) {
        const QRectF room(corner, QSizeF(0, BoxCaption::lineHeight));
        painter_.setFont(captionFont_);
        if (!line.key.isEmpty())
            paintLine(painter_, room, {{{{.text = line.key, .isRemark = true}}}}, ground, pictures_);
        paintLine(painter_, room.translated(line.indent, 0), line.text, ground, pictures_);
    }

    void paintInitialMark(QPointF corner) {
        const QPointF dot = corner + QPointF(-14, -2);
        const std::array points{dot, corner + QPointF(-14, 10), corner + QPointF(-1, 10)};
        paintArrow(painter_, points, QPen(theme().text, 1.4), true);
        painter_.drawEllipse(dot, 4, 4);
    }

    void paintBadges(ChartItem item, const QRectF& box) {
        item = item.cue ? chart_.item(item.cue) : item;
        const double radius = std::max(6.5, 4 / zoom_);
        QPointF centre = box.topRight() + QPointF(-4, 1);
        const auto paintDisc = [&](const QColor& color) {
            painter_.setPen(QPen(theme().canvas, 1.5));
            painter_.setBrush(color);
            painter_.drawEllipse(centre, radius, radius);
            painter_.setPen(QPen(theme().base, radius * 0.27, Qt::SolidLine, Qt::RoundCap));
        };
        if (const auto problem = marks_.problems.find(item); problem != marks_.problems.end()) {
            paintDisc(problem->second == Severity::Error ? theme().error : theme().warning);
            painter_.drawLine(centre + QPointF(0, -0.45) * radius, centre + QPointF(0, 0.05) * radius);
            painter_.drawPoint(centre + QPointF(0, 0.47) * radius);
            centre.rx() -= 2.3 * radius;
        }
        if (marks_.breakpoints.contains(item)) {
            paintDisc(theme().error);
            for (const double x : {-0.25, 0.25})
                painter_.drawLine(centre + QPointF(x, -0.33) * radius, centre + QPointF(x, 0.33) * radius);
        }
    }

    QPainter& painter_;
    const StateChart& chart_;
    const ChartLayout& layout_;
    const DiagramMarks& marks_;
    const NamePictures& pictures_;
    double zoom_;
    QFont captionFont_ = captionFont();
};

} // namespace

void paintDiagram(QPainter& painter, const StateChart& chart, const ChartLayout& layout, const DiagramMarks& marks,
                  const NamePictures& pictures, Rect exposed) {
    Painter diagram(painter, chart, layout, marks, pictures);
    exposed = grown(exposed, 24);
    // What is selected comes last, since it may be being dragged over the rest.
    for (const bool selected : {false, true})
        for (ChartStateId id = rootState, liftedUpTo; id <= chart[rootState].last; ++id.value) {
            if (id != rootState && marks.selected.contains({id}))
                liftedUpTo = std::max(liftedUpTo, chart[id].last);
            if ((id <= liftedUpTo) == selected && layout[id].shown && overlap(layout[id].box, exposed))
                diagram.paintState(id);
        }
    for (const ArrowShape& arrow : layout.arrows)
        diagram.paintLines(arrow);
    for (const ArrowShape& arrow : layout.arrows)
        if (overlap(arrow.label, exposed))
            diagram.paintLabel(arrow);
    painter.setOpacity(1);
}

void paintArrow(QPainter& painter, std::span<const QPointF> points, const QPen& pen, bool withHead) {
    QPainterPath path(points.front());
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const double radius = std::min({cornerRadius, QLineF(points[i - 1], points[i]).length() / 2,
                                        QLineF(points[i], points[i + 1]).length() / 2});
        path.lineTo(towards(points[i], points[i - 1], radius));
        path.quadTo(points[i], towards(points[i], points[i + 1], radius));
    }
    const QPointF beforeLast = points[points.size() - 2];
    path.lineTo(towards(points.back(), beforeLast, withHead ? headLength / 2 : 0));
    painter.strokePath(path, pen);
    if (withHead)
        paintHead(painter, beforeLast, points.back(), pen.color());
}

Rect foldButtonOf(const StateShape& shape) {
    const bool isAlone = !shape.isFrame && shape.caption.lines.empty();
    const int x = isAlone ? centreOf(shape.box).x - shape.titleWidth / 2 : shape.box.x + StateShape::padding;
    return {x - 4, isAlone ? centreOf(shape.box).y - 12 : shape.box.y + 4, StateShape::glyphWidth + 2, 24};
}

} // namespace footlight
