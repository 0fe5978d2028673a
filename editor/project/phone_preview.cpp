#include "editor/project/phone_preview.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace footlight {
namespace {

constexpr QSize upright{touchPad.width, 844};
constexpr double zoom = 0.5;
constexpr int rim = 6;
constexpr int toolBar = 52; ///< As in player/web/page/style.css.
constexpr std::array<QPoint, 4> wayDirections{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

QPointF toPhone(QPointF inWidget) {
    return (inWidget - QPointF(rim, rim)) / zoom;
}

QRectF squareAround(QPointF middle, double side) {
    return {middle - QPointF(side, side) / 2, QSizeF(side, side)};
}

void paintControl(QPainter& painter, const TouchControl& control, QPointF middle) {
    const QRectF square = squareAround(middle, control.size);
    if (control.kind == TouchControl::Kind::Cross) {
        const double arm = control.size / 3.0;
        for (std::size_t way = 0; way < control.ways.size(); ++way) {
            painter.setOpacity(control.ways[way].empty() ? 0.2 : 1);
            painter.drawRoundedRect(squareAround(middle + arm * QPointF(wayDirections[way]), arm), arm / 5, arm / 5);
        }
        painter.setOpacity(1);
        return;
    }
    painter.drawEllipse(square);
    if (control.kind == TouchControl::Kind::Stick) {
        painter.drawEllipse(squareAround(middle, control.size / 2.0));
        return;
    }
    QFont font = painter.font();
    font.setPixelSize(12 + control.size / 10);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(square, Qt::AlignCenter | Qt::TextWordWrap, toQt(control.label));
}

} // namespace

PhonePreview::PhonePreview(Qt::Orientation heldAs) : phone_(heldAs == Qt::Vertical ? upright : upright.transposed()) {
    setFixedSize(phone_ * zoom + QSize(2 * rim, 2 * rim));
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(heldAs == Qt::Vertical ? tr("Upright phone") : tr("Phone on its side"));
}

void PhonePreview::setPicture(QImage picture) {
    picture_ = std::move(picture);
    update();
}

void PhonePreview::setControls(std::vector<TouchControl> controls, int selected) {
    controls_ = std::move(controls);
    selected_ = selected;
    grip_.reset();
    update();
}

QPoint PhonePreview::middleOf(int index) const {
    return (onPhone(controls_.at(index)) * zoom).toPoint() + QPoint(rim, rim);
}

QPointF PhonePreview::onPhone(const TouchControl& control) const {
    return QPointF(control.onRight ? phone_.width() - control.at.x : control.at.x, phone_.height() - control.at.y);
}

QRectF PhonePreview::roomForPicture() const {
    const QRectF screen({}, phone_);
    if (phone_ != upright)
        return screen.adjusted(toolBar, 0, -toolBar, 0);
    int reach = 0;
    for (const TouchControl& control : controls_)
        reach = std::max(reach, control.at.y + control.size / 2);
    return screen.adjusted(0, toolBar, 0, -reach);
}

void PhonePreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(QPen(hasFocus() ? theme().accent : theme().border, 2));
    painter.setBrush(Qt::black);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 16, 16);
    painter.translate(rim, rim);
    painter.scale(zoom, zoom);
    const QRectF room = roomForPicture();
    QRectF shown({}, QSizeF(picture_.size()).scaled(room.size(), Qt::KeepAspectRatio));
    shown.moveCenter(room.center());
    painter.drawImage(shown, picture_);
    if (grip_ && dragged_) {
        // Each half of the room keeps to its own side.
        const QRect half(0, phone_.height() - touchPad.height, touchPad.width / 2, touchPad.height);
        painter.setPen(QPen(theme().accent, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRects(QList{half, half.translated(phone_.width() - half.width(), 0)});
    }
    painter.setBrush(QColor(51, 51, 51, 150));
    for (int i = 0; i < std::ssize(controls_); ++i) {
        painter.setPen(i == selected_ ? QPen(theme().accent, 5) : QPen(QColor(255, 255, 255, 130), 2));
        paintControl(painter, controls_[i], onPhone(controls_[i]));
    }
}

void PhonePreview::moveSelected(QPointF onPhone) {
    TouchControl& control = controls_[selected_];
    control.onRight = onPhone.x() > phone_.width() / 2.0;
    const int radius = control.size / 2;
    const int fromSide = qRound(control.onRight ? phone_.width() - onPhone.x() : onPhone.x());
    control.at = {std::clamp(fromSide, radius, touchPad.width / 2),
                  std::clamp(qRound(phone_.height() - onPhone.y()), radius, touchPad.height - radius)};
    update();
}

void PhonePreview::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF pointer = toPhone(event->position());
    int index = static_cast<int>(controls_.size()) - 1;
    while (index >= 0 && QLineF(pointer, onPhone(controls_[index])).length() > controls_[index].size / 2.0)
        --index;
    emit picked(index);
    dragged_ = false;
    if (selected_ >= 0)
        grip_ = onPhone(controls_[selected_]) - pointer;
}

void PhonePreview::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_)
        return;
    const QPointF wanted = toPhone(event->position()) + *grip_;
    dragged_ = dragged_ || QLineF(wanted, onPhone(controls_[selected_])).length() > 3 / zoom;
    if (dragged_)
        moveSelected(wanted);
}

void PhonePreview::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(grip_, {}) && dragged_)
        emit moved(controls_[selected_].onRight, controls_[selected_].at);
    update();
}

void PhonePreview::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<int, 4> arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    const auto way = std::ranges::find(arrows, event->key()) - arrows.begin();
    if (selected_ >= 0 && way < std::ssize(arrows)) {
        const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 2;
        moveSelected(onPhone(controls_[selected_]) + step * wayDirections[way]);
        emit moved(controls_[selected_].onRight, controls_[selected_].at);
    } else if (selected_ >= 0 && event->key() == Qt::Key_Delete) {
        emit removalWanted();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace footlight
