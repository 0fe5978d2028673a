#include "editor/paint/widgets/color_picker.h"

#include "editor/paint/rendering.h"
#include "editor/ui/conversions.h"

namespace footlight::paint {
namespace {

constexpr int barWidth = 14;
constexpr int gap = 4;

void fillGradient(QPainter& painter, const QRect& rect, QPoint end, const QList<QColor>& colors) {
    QLinearGradient gradient(rect.topLeft(), end);
    for (int i = 0; i < colors.size(); ++i)
        gradient.setColorAt(1.0 * i / (colors.size() - 1), colors[i]);
    painter.fillRect(rect, gradient);
}

} // namespace

ColorPicker::ColorPicker() {
    setAccessibleName(tr("Colour picker"));
    setFixedHeight(112);
    setCursor(Qt::CrossCursor);
}

void ColorPicker::setColor(Color color, bool withAlpha) {
    withAlpha_ = withAlpha;
    if (const QColor given = toQt(color); color != fromQt(this->color())) {
        hue_ = given.hsvHueF() < 0 ? hue_ : given.hsvHueF();
        saturation_ = given.hsvSaturationF();
        value_ = given.valueF();
        alpha_ = given.alphaF();
    }
    update();
}

QRect ColorPicker::rectOf(Part part) const {
    const int bars = withAlpha_ ? 2 : 1;
    const int fieldWidth = width() - bars * (barWidth + gap);
    if (part == Part::Field)
        return {0, 0, fieldWidth, height()};
    return {fieldWidth + gap + (part == Part::Alpha ? barWidth + gap : 0), 0, barWidth, height()};
}

void ColorPicker::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect field = rectOf(Part::Field);
    const QRect hues = rectOf(Part::Hue);
    const QRect alphas = rectOf(Part::Alpha);
    fillGradient(painter, field, field.topRight(), {Qt::white, QColor::fromHsvF(hue_, 1, 1)});
    fillGradient(painter, field, field.bottomLeft(), {QColor(0, 0, 0, 0), Qt::black});
    fillGradient(painter, hues, hues.bottomLeft(),
                 {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});
    if (withAlpha_) {
        paintChecker(painter, alphas);
        fillGradient(painter, alphas, alphas.bottomLeft(),
                     {QColor::fromHsvF(hue_, saturation_, value_), QColor::fromHsvF(hue_, saturation_, value_, 0)});
    }

    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(saturation_ * field.width(), (1 - value_) * height()), 4, 4);
        painter.drawLine(QLineF(hues.left() + 1, hue_ * height(), hues.right(), hue_ * height()));
        if (withAlpha_)
            painter.drawLine(
                QLineF(alphas.left() + 1, (1 - alpha_) * height(), alphas.right(), (1 - alpha_) * height()));
    }
}

void ColorPicker::mousePressEvent(QMouseEvent* event) {
    for (const Part part : {Part::Field, Part::Hue, Part::Alpha})
        if (rectOf(part).contains(event->pos()))
            held_ = part;
    mouseMoveEvent(event);
}

void ColorPicker::mouseMoveEvent(QMouseEvent* event) {
    if (!held_)
        return;
    const float across = std::clamp<float>(event->position().x() / rectOf(Part::Field).right(), 0, 1);
    const float down = std::clamp<float>(event->position().y() / (height() - 1), 0, 1);
    // A user who picks a hue wants to see it.
    alpha_ = *held_ == Part::Alpha ? 1 - down : alpha_ == 0 ? 1 : alpha_;
    if (*held_ == Part::Hue) {
        hue_ = down;
    } else if (*held_ == Part::Field) {
        saturation_ = across;
        value_ = 1 - down;
    }
    update();
    emit picked(fromQt(color()));
}

void ColorPicker::mouseReleaseEvent(QMouseEvent*) {
    held_.reset();
    emit finished();
}

} // namespace footlight::paint
