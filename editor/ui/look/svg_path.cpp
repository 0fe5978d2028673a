#include "editor/ui/look/svg_path.h"

#include <QRegularExpression>
#include <QTransform>
#include <cmath>

namespace footlight {
namespace {

struct Arc {
    QPointF radii;
    double tilt;
    bool isLarge;
    bool isClockwise;
    QPointF end;
};

void addArc(QPainterPath& path, const Arc& arc) {
    // Seen through this, the ellipse is a circle.
    const QTransform stretch = QTransform().rotate(arc.tilt).scale(arc.radii.x(), arc.radii.y());
    const QLineF chord = stretch.inverted().map(QLineF(path.currentPosition(), arc.end));
    if (!stretch.isInvertible() || chord.isNull()) {
        path.lineTo(arc.end);
        return;
    }
    const double half = chord.length() / 2;
    const double radius = std::max(1.0, half);
    const double aside = std::sqrt(radius * radius - half * half) * (arc.isLarge == arc.isClockwise ? -1 : 1);
    const QPointF centre = chord.center() + QPointF(-chord.dy(), chord.dx()) / chord.length() * aside;
    const QLineF first(centre, chord.p1());
    const QRectF circle(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    QPainterPath curve;
    curve.arcMoveTo(circle, first.angle());
    curve.arcTo(circle, first.angle(), first.angleTo({centre, chord.p2()}) - (arc.isClockwise ? 360 : 0));
    curve = stretch.map(curve);
    for (int i = 1; i + 2 < curve.elementCount(); i += 3)
        path.cubicTo(curve.elementAt(i), curve.elementAt(i + 1),
                     i + 3 == curve.elementCount() ? arc.end : QPointF(curve.elementAt(i + 2)));
}

class SvgPathReader {
public:
    explicit SvgPathReader(const QString& data) {
        static const QRegularExpression token(R"([-+]?(\d*\.\d+|\d+)|[^\s,])");
        for (const QRegularExpressionMatch& match : token.globalMatch(data))
            tokens_ << match.captured();
    }

    std::optional<QPainterPath> read() {
        for (QChar command; isSound_ && !tokens_.isEmpty();) {
            if (tokens_.front().front().isLetter())
                command = tokens_.takeFirst().front();
            origin_ = command.isLower() ? path_.currentPosition() : QPointF();
            follow(command.toLower().toLatin1());
            // Further numbers repeat the command, but a move goes on as a line.
            if (command.toLower() == 'm')
                command = command.isLower() ? u'l' : u'L';
            else if (command.toLower() == 'z')
                command = {};
        }
        return isSound_ ? std::optional(path_) : std::nullopt;
    }

private:
    double number() {
        bool isNumber = false;
        const double value = tokens_.isEmpty() ? 0 : tokens_.takeFirst().toDouble(&isNumber);
        isSound_ = isSound_ && isNumber;
        return value;
    }

    QPointF point() { return origin_ + QPointF{number(), number()}; }

    void follow(char command) {
        const QPointF here = path_.currentPosition();
        const QPointF mirrored = 2 * here - std::exchange(control_, std::nullopt).value_or(here);
        switch (command) {
        case 'm': path_.moveTo(point()); break;
        case 'l': path_.lineTo(point()); break;
        case 'h': path_.lineTo(origin_.x() + number(), here.y()); break;
        case 'v': path_.lineTo(here.x(), origin_.y() + number()); break;
        case 'c':
        case 's': {
            const QPointF first = command == 's' ? mirrored : point();
            control_ = point();
            path_.cubicTo(first, *control_, point());
            break;
        }
        case 'q':
        case 't':
            control_ = command == 't' ? mirrored : point();
            path_.quadTo(*control_, point());
            break;
        case 'a': addArc(path_, {{number(), number()}, number(), number() != 0, number() != 0, point()}); break;
        case 'z': path_.closeSubpath(); break;
        default: isSound_ = false;
        }
    }

    QStringList tokens_;
    QPainterPath path_;
    QPointF origin_;
    std::optional<QPointF> control_; ///< The last one of the curve before, if that was a curve.
    bool isSound_ = true;
};

} // namespace

std::optional<QPainterPath> readSvgPath(const QString& data) {
    return SvgPathReader(data).read();
}

} // namespace footlight
