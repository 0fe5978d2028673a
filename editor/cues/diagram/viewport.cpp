#include "editor/cues/diagram/viewport.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace footlight {
namespace {

constexpr double leastZoom = 0.02;
constexpr double mostZoom = 4;
constexpr double mostFittedZoom = 1.25;
constexpr double rim = 12;

} // namespace

DiagramViewport::DiagramViewport(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
}

void DiagramViewport::setContent(Rect content) {
    content_ = content;
    if (fitting_ && !clicked_) {
        zoomToFit();
    } else if (fitting_) {
        // Things stay where the user's hand left them, as far as all of them then stay in view.
        const double zoom = std::min(zoom_, fitOf(content));
        const QPointF centre = QRectF(rect()).center();
        setView(zoom, centre - (centre - origin_) * (zoom / zoom_));
        bringIntoView(content);
    }
    update();
}

double DiagramViewport::fitOf(Rect content) const {
    const double fit =
        std::min((width() - 2 * rim) / std::max(content.width, 1), (height() - 2 * rim) / std::max(content.height, 1));
    return std::clamp(fit, leastZoom, mostFittedZoom);
}

void DiagramViewport::zoomToFit() {
    fitting_ = true;
    clicked_ = false;
    const double zoom = fitOf(content_);
    setView(zoom, QRectF(rect()).center() - toQt(Box::of(content_)).center() * zoom);
}

void DiagramViewport::zoomBy(double factor) {
    zoomAbout(factor, QRectF(rect()).center());
}

void DiagramViewport::zoomAbout(double factor, QPointF anchor) {
    fitting_ = false;
    const double zoom = std::clamp(zoom_ * factor, leastZoom, mostZoom);
    setView(zoom, anchor - (anchor - origin_) * (zoom / zoom_));
}

void DiagramViewport::bringIntoView(Rect area) {
    const QRectF shown = toWidget(area);
    const auto shift = [](double low, double high, double side) {
        return high - low > side ? std::clamp(0.0, rim - low, std::max(rim - low, side / 2 - low))
               : low < 0         ? rim - low
               : high > side     ? side - rim - high
                                 : 0;
    };
    setView(zoom_, origin_ + QPointF(shift(shown.left(), shown.right(), width()),
                                     shift(shown.top(), shown.bottom(), height())));
}

void DiagramViewport::setView(double zoom, QPointF origin) {
    zoom_ = zoom;
    origin_ = origin;
    update();
    emit viewChanged();
}

Point DiagramViewport::toDiagram(QPointF inWidget) const {
    return toPixel(fromQt((inWidget - origin_) / zoom_));
}

QPointF DiagramViewport::toWidget(Point point) const {
    return origin_ + QPointF(point.x, point.y) * zoom_;
}

QRectF DiagramViewport::toWidget(Rect rect) const {
    return {toWidget(rect.corner()), QSizeF(rect.width, rect.height) * zoom_};
}

bool DiagramViewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event); key->key() == Qt::Key_Space) {
            if (!key->isAutoRepeat())
                spaceHeld_ = event->type() == QEvent::KeyPress;
            setCursor(spaceHeld_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
            return true;
        }
        break;
    case QEvent::FocusOut: spaceHeld_ = false; break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        if (pan(*static_cast<QMouseEvent*>(event)))
            return true;
        break;
    default: break;
    }
    return QWidget::event(event);
}

bool DiagramViewport::pan(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseMove) {
        if (grip_)
            setView(zoom_, event.position() - *grip_);
        return isPanning();
    }
    if (event.type() == QEvent::MouseButtonRelease) {
        if (grip_)
            unsetCursor();
        return std::exchange(grip_, std::nullopt).has_value();
    }
    clicked_ = true;
    if (!spaceHeld_ && event.button() != Qt::MiddleButton)
        return false;
    fitting_ = false;
    grip_ = event.position() - origin_;
    setCursor(Qt::ClosedHandCursor);
    return true;
}

void DiagramViewport::wheelEvent(QWheelEvent* event) {
    zoomAbout(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void DiagramViewport::resizeEvent(QResizeEvent*) {
    if (fitting_)
        zoomToFit();
}

void DiagramViewport::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), theme().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin_);
    painter.scale(zoom_, zoom_);
    const Point first = toDiagram(event->rect().topLeft());
    const Point last = toDiagram(event->rect().bottomRight());
    paintContent(painter, Rect::between(first.x, first.y, last.x + 1, last.y + 1));
}

} // namespace footlight
