#include "editor/sound/effect/curve_editor.h"

#include "editor/ui/look/theme.h"
#include "engine/audio/instrument.h"

namespace footlight::sound {
namespace {

constexpr int fewestColumns = 32;
constexpr double octave = 12;
constexpr double mostSemitones = 48;

} // namespace

CurveEditor::CurveEditor(Kind kind) : kind_(kind) {
    setAccessibleName(kind == Kind::Pitch ? tr("Pitch curve") : tr("Volume curve"));
    setAccessibleDescription(tr("Left and Right choose a point, and Up and Down move it."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(200, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CurveEditor::setCurve(const std::vector<double>& points, bool stepped) {
    points_ = points;
    stepped_ = stepped;
    // The scale must not move under the pointer.
    if (kind_ == Kind::Pitch && !drawing_) {
        const double furthest = std::max(std::ranges::max(points), -std::ranges::min(points));
        highest_ = std::clamp(octave * (std::floor(furthest / octave) + 1), 2 * octave, mostSemitones);
    }
    update();
}

void CurveEditor::setPlayhead(std::optional<double> share) {
    if (std::exchange(playhead_, share) != share)
        update();
}

QRectF CurveEditor::plot() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("100%") + 14, 10, -10, -10);
}

QPointF CurveEditor::placeOf(double share, double value) const {
    return {plot().left() + share * plot().width(),
            plot().bottom() - (value - lowest()) / (highest_ - lowest()) * plot().height()};
}

double CurveEditor::shareOfColumn(int column) const {
    const auto count = static_cast<double>(points_.size());
    return stepped_ ? (column + 0.5) / count : column / std::max(count - 1, 1.0);
}

double CurveEditor::snapped(double value) const {
    const double parts = kind_ == Kind::Volume ? 100 : stepped_ ? 1 : 10;
    return std::round(std::clamp(value, lowest(), highest_) * parts) / parts;
}

void CurveEditor::refine() {
    // Each old point keeps its place, so the sound stays as it was.
    const std::vector<double> coarse = points_;
    const int spans = std::max(static_cast<int>(coarse.size()) - (stepped_ ? 0 : 1), 1);
    points_.resize(std::max(fewestColumns / spans, 1) * spans + (stepped_ ? 0 : 1));
    for (int column = 0; column < std::ssize(points_); ++column)
        points_[column] = std::round(curveAt(coarse, shareOfColumn(column), stepped_) * 100) / 100;
    column_ = std::min(column_, static_cast<int>(points_.size()) - 1);
}

void CurveEditor::drawTo(QPointF place) {
    const auto last = static_cast<int>(points_.size()) - 1;
    const double share = (place.x() - plot().left()) / plot().width();
    const int column = std::clamp(stepped_ ? static_cast<int>(share * (last + 1)) : qRound(share * last), 0, last);
    const double value = lowest() + (plot().bottom() - place.y()) / plot().height() * (highest_ - lowest());
    // A quick stroke skips columns.
    const int from = std::exchange(drawing_, true) ? std::min(column_, last) : column;
    for (int between = std::min(from, column) + 1; between < std::max(from, column); ++between)
        points_[between] = snapped(std::lerp(points_[from], value, 1.0 * (between - from) / (column - from)));
    points_[column] = snapped(value);
    column_ = column;
    update();
    emit edited(std::vector(points_));
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    usesKeys_ = false;
    refine();
    drawTo(event->position());
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!drawing_)
        return;
    refine();
    drawTo(event->position());
}

void CurveEditor::mouseReleaseEvent(QMouseEvent*) {
    if (!std::exchange(drawing_, false))
        return;
    setCurve(std::vector(points_), stepped_);
    emit finished();
}

void CurveEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down) {
        QWidget::keyPressEvent(event);
        return;
    }
    usesKeys_ = true;
    refine();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        column_ = std::clamp(column_ + (key == Qt::Key_Left ? -1 : 1), 0, static_cast<int>(points_.size()) - 1);
    } else {
        points_[column_] = snapped(points_[column_] + (key == Qt::Key_Up ? 1 : -1) * (kind_ == Kind::Pitch ? 1 : 0.05));
        emit edited(std::vector(points_));
    }
    update();
}

void CurveEditor::paintScale(QPainter& painter) const {
    const double gap = kind_ == Kind::Volume ? 0.5 : height() < 160 && highest_ > 2 * octave ? highest_ / 2 : octave;
    for (int line = qRound(lowest() / gap); line <= qRound(highest_ / gap); ++line) {
        const double value = line * gap;
        const double y = std::round(placeOf(0, value).y());
        painter.fillRect(QRectF(plot().left(), y, plot().width(), 1),
                         blend(theme().base, theme().text, line == 0 ? 0.3 : 0.1));
        painter.setPen(theme().dimText);
        painter.drawText(QRectF(0, y - 10, plot().left() - 6, 20), Qt::AlignRight | Qt::AlignVCenter,
                         kind_ == Kind::Volume ? tr("%1%").arg(value * 100)
                                               : QString::asprintf(line > 0 ? "+%.0f" : "%.0f", value));
    }
}

void CurveEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().base);
    paintScale(painter);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    const auto count = static_cast<int>(points_.size());
    QPolygonF line;
    for (int column = 0; column < count; ++column) {
        if (stepped_ || count == 1)
            line << placeOf(1.0 * column / count, points_[column]) << placeOf((column + 1.0) / count, points_[column]);
        else
            line << placeOf(shareOfColumn(column), points_[column]);
    }
    const QColor ink = kind_ == Kind::Pitch ? theme().blue : theme().orange;
    QColor wash = ink;
    wash.setAlphaF(0.18F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(line) << placeOf(1, 0) << placeOf(0, 0));
    painter.setPen(QPen(ink, 2));
    painter.drawPolyline(line);
    if (usesKeys_ && hasFocus() && column_ < count)
        painter.drawEllipse(placeOf(shareOfColumn(column_), points_[column_]), 4, 4);
    if (playhead_)
        painter.fillRect(QRectF(placeOf(*playhead_, highest_), QSizeF(1, plot().height())), theme().text);
}

} // namespace footlight::sound
