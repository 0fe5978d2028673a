#include "editor/stage/sequence/ease_curve.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/ui/look/theme.h"
#include "engine/sim/sequences/curves.h"

#include <QKeyEvent>
#include <QPainter>

namespace footlight {
namespace {

// The shares that the widget's height covers.
constexpr double lowest = -0.35;
constexpr double highest = 1.35;
constexpr double margin = 6;

} // namespace

EaseCurve::EaseCurve(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Easing curve"));
    setToolTip(tr("Drag a handle to shape the way to this key"));
    setAccessibleDescription(tr("Left and Right choose a handle. Up and Down move it."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(44);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void EaseCurve::setKey(const CurveKey& key) {
    key_ = key;
    update();
}

QPointF EaseCurve::pointAt(double progress, double share) const {
    return {margin + progress * (width() - 2 * margin), height() * (highest - share) / (highest - lowest)};
}

Vec2 EaseCurve::handles() const {
    // These make it pass through the same points at a third and two thirds of the way.
    const double first = 27 * easedShare(key_, 1.0 / 3) - 1;
    const double second = 27 * easedShare(key_, 2.0 / 3) - 8;
    return key_.handles.value_or(Vec2{(2 * first - second) / 18, (2 * second - first) / 18});
}

void EaseCurve::paintEvent(QPaintEvent*) {
    constexpr int pieces = 48;
    QPainter painter(this);
    painter.fillRect(rect(), theme().base);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.drawRect(QRectF(pointAt(0, 1), pointAt(1, 0)));
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF line;
    for (int piece = 0; piece <= pieces; ++piece)
        line << pointAt(1.0 * piece / pieces, easedShare(key_, 1.0 * piece / pieces));
    painter.setPen(QPen(theme().blue, 2));
    painter.drawPolyline(line);
    painter.setPen(theme().dimText);
    for (const bool second : {false, true}) {
        QPointF handle = pointAt((second ? 2.0 : 1.0) / 3, second ? handles().y : handles().x);
        handle.setY(std::clamp(handle.y(), margin, height() - margin));
        painter.drawLine(second ? pointAt(1, 1) : pointAt(0, 0), handle);
        painter.setBrush(hasFocus() && second == isOnSecond_ ? theme().accent : theme().text);
        painter.drawEllipse(handle, 3.5, 3.5);
    }
}

void EaseCurve::offer(double height) {
    Vec2 both = handles();
    (isOnSecond_ ? both.y : both.x) = height;
    const auto written = [](double number) {
        return Json::ofNumber(std::round(std::clamp(number, -1.0, 2.0) * 100) / 100 + 0.0);
    };
    emit edited(Json::list({written(both.x), written(both.y)}));
}

void EaseCurve::mousePressEvent(QMouseEvent* event) {
    isOnSecond_ = event->position().x() > width() / 2.0;
}

void EaseCurve::mouseMoveEvent(QMouseEvent* event) {
    // It clings to the box, since a hair beyond that would take the way past its keys.
    const double y = event->position().y();
    for (const double edge : {0.0, 1.0}) {
        if (std::abs(pointAt(0, edge).y() - y) <= 3) {
            offer(edge);
            return;
        }
    }
    offer(highest - y / height() * (highest - lowest));
}

void EaseCurve::mouseReleaseEvent(QMouseEvent*) {
    emit finished();
}

void EaseCurve::keyPressEvent(QKeyEvent* event) {
    const Point step = stepOfKey(event->key());
    if (step.x != 0)
        isOnSecond_ = step.x > 0;
    else if (step.y != 0)
        offer((isOnSecond_ ? handles().y : handles().x) - 0.05 * step.y);
    else
        event->ignore();
    update();
}

} // namespace footlight
