#include "editor/app/tutorial/pointer_ring.h"

#include "editor/ui/look/theme.h"

#include <QPainter>

namespace footlight::tutorial {
namespace {

constexpr int thickness = 3;
constexpr int arrowLength = 12;
constexpr int tallestWithArrow = 60;

} // namespace

PointerRing::PointerRing(QWidget* window) : QWidget(window) {
    setObjectName("tutorial pointer");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PointerRing::pointAt(const Target& target) {
    QRect place = target.part;
    for (const QWidget* widget = target.widget; widget && widget != parentWidget(); widget = widget->parentWidget())
        place = (place & widget->rect()).translated(widget->pos());
    if (std::exchange(surrounded_, place) == place)
        return;
    setVisible(!place.isEmpty());
    if (place.isEmpty())
        return;
    const QRegion shape = QRegion(place + (QMargins() + thickness)) + arrow().boundingRect() - place;
    setGeometry(shape.boundingRect());
    // With a mask, a game that plays within the ring does not have it painted again and again.
    setMask(shape.translated(-pos()));
    raise();
    update();
}

QPolygon PointerRing::arrow() const {
    if (surrounded_.height() > tallestWithArrow)
        return {};
    const bool isBelow = surrounded_.bottom() + thickness + arrowLength < parentWidget()->height();
    const QPoint tip(surrounded_.center().x(),
                     isBelow ? surrounded_.bottom() + thickness : surrounded_.top() - thickness);
    const int away = isBelow ? arrowLength : -arrowLength;
    return QPolygon({tip, tip + QPoint(-9, away), tip + QPoint(9, away)});
}

void PointerRing::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-pos());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().orange);
    painter.drawRoundedRect(surrounded_ + (QMargins() + thickness), 5, 5);
    painter.drawPolygon(arrow());
}

} // namespace footlight::tutorial
