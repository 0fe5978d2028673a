#include "editor/ui/widgets/pixel_canvas.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/actions.h"

#include <QMouseEvent>
#include <QPainter>

namespace footlight {
namespace {

constexpr std::array zooms{1.0 / 64, 1.0 / 32, 1.0 / 16, 0.125, 0.25, 0.5,  1.0,  2.0,  3.0,  4.0,  5.0,
                           6.0,      8.0,      10.0,     12.0,  16.0, 20.0, 24.0, 32.0, 48.0, 64.0, 96.0};
constexpr int wheelNotch = 120;

/// The greatest zoom up to `wanted` that keeps pixels even.
double evenZoom(double wanted) {
    const double within = std::clamp(wanted, zooms.front(), zooms.back());
    return within >= 1 ? std::floor(within) : std::exp2(std::floor(std::log2(within)));
}

} // namespace

PixelCanvas::PixelCanvas(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PixelCanvas::addZoomActions(Actions& actions, QWidget* scope) {
    actions.addTo(scope, specOf(Common::ZoomIn), [this] { zoomIn(); });
    actions.addTo(scope, specOf(Common::ZoomOut), [this] { zoomOut(); });
    actions.addTo(scope, specOf(Common::ZoomToFit), [this] { zoomToFit(); });
}

void PixelCanvas::setContent(Rect content) {
    if (std::exchange(content_, content) != content && fitting_)
        zoomToFit();
    update();
}

void PixelCanvas::setView(double zoom, QPointF origin) {
    constexpr double farthest = farthestPixel;
    zoom_ = zoom;
    origin_ =
        QPointF(std::clamp(origin.x(), -farthest, farthest), std::clamp(origin.y(), -farthest, farthest)).toPoint();
    fitting_ = false;
    update();
    emit viewChanged();
}

void PixelCanvas::setZoom(double zoom, QPointF anchor) {
    const double even = evenZoom(zoom);
    setView(even, anchor * devicePixelRatioF() - toQt(toContent(anchor)) * even);
}

void PixelCanvas::stepZoom(int steps, QPointF anchor) {
    const auto below = [this](double zoom) { return zoom < zoom_; };
    const bool isBetweenSteps = !std::ranges::binary_search(zooms, zoom_);
    const auto from = std::ranges::count_if(zooms, below) - (isBetweenSteps && steps > 0 ? 1 : 0);
    setZoom(zooms[std::clamp<std::ptrdiff_t>(from + steps, 0, zooms.size() - 1)], anchor);
}

void PixelCanvas::zoomIn() {
    stepZoom(1, QRectF(rect()).center());
}

void PixelCanvas::zoomOut() {
    stepZoom(-1, QRectF(rect()).center());
}

void PixelCanvas::zoomToFit() {
    if (!content_.empty()) {
        const QSizeF room = QSizeF(size() - QSize(4, 4)) * devicePixelRatioF();
        const double exact = std::min({room.width() / content_.width, room.height() / content_.height, 32.0});
        // Losing a thin rim is better than falling to half the size.
        constexpr double nearlyDouble = 1.8;
        zoom_ = exact > nearlyDouble && exact < 2 ? 2 : evenZoom(exact);
        centreOn(Box::of(content_).centre());
    }
    fitting_ = true;
}

void PixelCanvas::centreOn(Vec2 position) {
    setView(zoom_, QRectF(rect()).center() * devicePixelRatioF() - toQt(position) * zoom_);
}

QPointF PixelCanvas::origin() const {
    // At a fractional display scale the widget itself may begin within a device pixel.
    const QPointF corner = QPointF(mapTo(window(), QPoint())) * devicePixelRatioF();
    return origin_ + corner.toPoint() - corner;
}

Vec2 PixelCanvas::toContent(QPointF inWidget) const {
    return fromQt((inWidget * devicePixelRatioF() - origin()) / zoom_);
}

QPointF PixelCanvas::toWidget(Vec2 position) const {
    return (toQt(position) * zoom_ + origin()) / devicePixelRatioF();
}

QRectF PixelCanvas::toWidget(const Box& box) const {
    return {toWidget(Vec2{box.left, box.top}), toWidget(Vec2{box.right, box.bottom})};
}

Rect PixelCanvas::pixelsUnder(const QRectF& area) const {
    const Point first = toPixel(toContent(area.topLeft()));
    const Point last = toPixel(toContent(area.bottomRight()));
    return Rect::between(first.x, first.y, last.x + 1, last.y + 1);
}

Rect PixelCanvas::visiblePixels() const {
    return pixelsUnder(rect());
}

void PixelCanvas::updatePixels(Rect pixels, int margin) {
    update(toWidget(pixels).adjusted(-margin, -margin, margin, margin).intersected(rect()).toAlignedRect());
}

void PixelCanvas::setToolCursor(const QCursor& cursor) {
    toolCursor_ = cursor;
    showCursor();
}

void PixelCanvas::showCursor() {
    setCursor(panButton_ != Qt::NoButton ? Qt::ClosedHandCursor : spaceHeld_ ? Qt::OpenHandCursor : toolCursor_);
}

void PixelCanvas::paintChecker(QPainter& painter, Rect pixels) const {
    const int side = qRound(8 * devicePixelRatioF());
    QImage squares(2 * side, 2 * side, QImage::Format_RGB32);
    squares.fill(theme().checkerLight);
    QPainter tile(&squares);
    tile.fillRect(0, 0, side, side, theme().checkerDark);
    tile.fillRect(side, side, side, side, theme().checkerDark);
    tile.end();
    QBrush brush(squares);
    brush.setTransform(QTransform::fromScale(1 / zoom_, 1 / zoom_));
    painter.fillRect(toQt(pixels), brush);
}

void PixelCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), theme().canvas);
    painter.save();
    painter.translate(toWidget(Vec2{}));
    painter.scale(pixelSide(), pixelSide());
    paintPixels(painter, pixelsUnder(event->rect()));
    painter.restore();
    paintOverlay(painter);
}

void PixelCanvas::resizeEvent(QResizeEvent*) {
    if (fitting_)
        zoomToFit();
    else
        emit viewChanged();
}

void PixelCanvas::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y())) {
        setView(zoom_, origin_ + QPoint(turn.x() / 2, 0));
        return;
    }
    wheelRest_ += turn.y();
    if (const int steps = wheelRest_ / wheelNotch; steps != 0)
        stepZoom(steps, event->position());
    wheelRest_ %= wheelNotch;
}

PixelCanvas::Pointer PixelCanvas::pointerOf(const QMouseEvent& event) const {
    const Vec2 position = toContent(event.position());
    // A pointer on a pixel's first row or column must not round into the one before.
    const Point pixel = toPixel(position + Vec2{1e-6, 1e-6});
    return {position, pixel, event.position(), event.button(), event.buttons(), event.modifiers()};
}

bool PixelCanvas::startPan(const QMouseEvent& event) {
    const bool asked = event.button() == Qt::MiddleButton || (spaceHeld_ && event.buttons() == Qt::LeftButton);
    if (asked && panButton_ == Qt::NoButton) {
        panButton_ = event.button();
        panGrip_ = event.position() * devicePixelRatioF() - origin_;
        showCursor();
    }
    return panButton_ != Qt::NoButton;
}

void PixelCanvas::mousePressEvent(QMouseEvent* event) {
    if (!startPan(*event))
        pointerPressed(pointerOf(*event));
}

void PixelCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!startPan(*event))
        pointerDoubleClicked(pointerOf(*event));
}

void PixelCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (panButton_ != Qt::NoButton)
        setView(zoom_, event->position() * devicePixelRatioF() - panGrip_);
    else
        pointerMoved(pointerOf(*event));
}

void PixelCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == panButton_) {
        panButton_ = Qt::NoButton;
        showCursor();
    } else {
        pointerReleased(pointerOf(*event));
    }
}

void PixelCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) {
        QWidget::keyPressEvent(event);
        return;
    }
    spaceHeld_ = true;
    showCursor();
}

void PixelCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space || event->isAutoRepeat()) {
        QWidget::keyReleaseEvent(event);
        return;
    }
    spaceHeld_ = false;
    showCursor();
}

void PixelCanvas::focusOutEvent(QFocusEvent* event) {
    spaceHeld_ = false;
    panButton_ = Qt::NoButton;
    showCursor();
    QWidget::focusOutEvent(event);
}

} // namespace footlight
