#include "editor/ui/look/icon_picture.h"

#include "editor/ui/look/svg_path.h"

#include <QFile>
#include <QPainter>
#include <QXmlStreamReader>

namespace footlight {
namespace {

/// By name. An element has its own, and those that it inherits.
using SvgAttributes = QHash<QString, QString>;

std::optional<SvgAttributes> withOwn(SvgAttributes inherited, const QXmlStreamAttributes& own) {
    static const QStringList known = QStringLiteral("viewBox d x y width height cx cy r rx ry fill fill-opacity stroke "
                                                    "stroke-width stroke-linecap stroke-linejoin stroke-dasharray")
                                         .split(' ');
    for (const QXmlStreamAttribute& attribute : own) {
        if (!known.contains(attribute.name()))
            return std::nullopt;
        inherited[attribute.name().toString()] = attribute.value().toString();
    }
    return inherited;
}

std::optional<QPainterPath> outlineOf(QStringView element, const SvgAttributes& has) {
    const auto number = [&](const char* name, const char* otherwise = "") {
        return has.value(name, has.value(otherwise)).toDouble();
    };
    QPainterPath outline;
    if (element == u"rect")
        outline.addRoundedRect(number("x"), number("y"), number("width"), number("height"), number("rx", "ry"),
                               number("ry", "rx"));
    else if (element == u"circle" || element == u"ellipse")
        outline.addEllipse({number("cx"), number("cy")}, number("rx", "r"), number("ry", "r"));
    else
        return element == u"path" ? readSvgPath(has["d"]) : std::nullopt;
    return outline;
}

QColor paintOf(const QString& name, QColor current) {
    return name == "none" ? QColor(Qt::transparent) : name == "currentColor" ? current : QColor(name);
}

QPen penOf(const SvgAttributes& has, QColor current) {
    const QString cap = has["stroke-linecap"];
    QPen pen(paintOf(has.value("stroke", "none"), current), has.value("stroke-width", "1").toDouble(), Qt::SolidLine,
             cap == "round"    ? Qt::RoundCap
             : cap == "square" ? Qt::SquareCap
                               : Qt::FlatCap,
             has["stroke-linejoin"] == "round" ? Qt::RoundJoin : Qt::SvgMiterJoin);
    QList<qreal> dashes;
    for (const QString& length : has["stroke-dasharray"].split(' ', Qt::SkipEmptyParts))
        dashes << length.toDouble() / pen.widthF();
    if (!dashes.isEmpty())
        pen.setDashPattern(dashes + dashes); // SVG repeats an odd number of lengths, which Qt does not.
    return pen;
}

} // namespace

QImage iconPicture(const QString& name, int side, QColor color, double opacity) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QXmlStreamReader xml(&file);
    const auto common = xml.readNextStartElement() ? withOwn({}, xml.attributes()) : std::nullopt;
    if (!common)
        return {};
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(opacity);
    const double scale = side / common->value("viewBox").section(' ', -1).toDouble();
    painter.scale(scale, scale);
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        const std::optional<SvgAttributes> has = withOwn(*common, xml.attributes());
        std::optional<QPainterPath> outline = has ? outlineOf(xml.name(), *has) : std::nullopt;
        if (!outline)
            return {};
        QColor fill = paintOf(has->value("fill", "black"), color);
        fill.setAlphaF(fill.alphaF() * has->value("fill-opacity", "1").toFloat());
        outline->setFillRule(Qt::WindingFill);
        painter.fillPath(*outline, fill);
        painter.strokePath(*outline, penOf(*has, color));
    }
    painter.end();
    return xml.hasError() ? QImage() : picture;
}

} // namespace footlight
