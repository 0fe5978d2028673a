#include "editor/ui/values/number_editor.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/base/strings.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace footlight {
namespace {

double speedOf(Qt::KeyboardModifiers modifiers) {
    return modifiers.testFlag(Qt::ShiftModifier) ? 10 : modifiers.testFlag(Qt::ControlModifier) ? 0.1 : 1;
}

} // namespace

NumberEditor::NumberEditor(NumberRange range, const QString& prefix, QWidget* parent)
    : ValueEditor(parent), range_(range), field_(new QLineEdit) {
    field_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field_->setMinimumWidth(fontMetrics().horizontalAdvance(prefix + "000") + 14);
    field_->setCursor(Qt::SizeHorCursor);
    field_->installEventFilter(this);
    if (!prefix.isEmpty()) {
        auto* label = new QLabel(prefix, field_);
        setLook(label, Look::Dim);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setGeometry(6, 0, label->sizeHint().width(), field_->sizeHint().height());
        field_->setTextMargins(label->width() + 7, 0, 0, 0);
    }
    addControl(field_);
    connect(field_, &QLineEdit::editingFinished, this, &NumberEditor::takeText);
}

QSize NumberEditor::sizeHint() const {
    return minimumSizeHint() + QSize(16, 0);
}

void NumberEditor::display(const Json& value) {
    field_->setText(value.kind == Json::Kind::Number ? toQt(formatNumber(value.number)) : QString());
    field_->setCursorPosition(0);
}

double NumberEditor::step() const {
    if (range_.step > 0)
        return range_.step;
    if (range_.whole)
        return 1;
    if (range_.highest - range_.lowest <= 2)
        return 0.01;
    const bool isRound = value().number == std::floor(value().number);
    return isRound && std::abs(value().number) >= 20 ? 1 : 0.1;
}

void NumberEditor::offerNumber(double number, bool moreToCome) {
    const double within = std::clamp(number, range_.lowest, range_.highest);
    offer(Json::ofNumber(range_.whole ? std::round(within) : within), moreToCome);
}

void NumberEditor::nudge(double from, double by, bool moreToCome) {
    // Sums of tenths would otherwise end in a tail of digits.
    constexpr double grain = 1e6;
    offerNumber(std::round((from + by) * grain) / grain, moreToCome);
}

void NumberEditor::takeText() {
    if (!field_->isModified())
        return;
    const QString text = field_->text().trimmed().replace(',', '.');
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (text.isEmpty())
        offer({});
    else if (isNumber && std::isfinite(number))
        offerNumber(number, false);
    else
        display(value());
}

bool NumberEditor::drag(const QMouseEvent& event) {
    const double x = event.globalPosition().x();
    if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton && !typing_) {
        drag_ = Drag{x, value().number, step() * speedOf(event.modifiers())};
    } else if (!drag_) {
        return false;
    } else if (event.type() == QEvent::MouseMove) {
        drag_->moved = drag_->moved || std::abs(x - drag_->startX) >= 4;
        if (drag_->moved)
            nudge(drag_->startValue, std::trunc((x - drag_->startX) / 2) * drag_->step, true);
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (std::exchange(drag_, std::nullopt)->moved) {
            emit finished();
        } else {
            setTyping(true);
            field_->setFocus();
            field_->selectAll();
        }
    }
    return true;
}

bool NumberEditor::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Up || event.key() == Qt::Key_Down) {
        takeText();
        nudge(value().number, (event.key() == Qt::Key_Up ? 1 : -1) * step() * speedOf(event.modifiers()), true);
        field_->selectAll();
        return true;
    }
    if (event.key() == Qt::Key_Escape && drag_) {
        offerNumber(std::exchange(drag_, std::nullopt)->startValue, false);
        return true;
    }
    if (event.key() == Qt::Key_Escape && field_->isModified()) {
        display(value());
        return true;
    }
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        setTyping(false);
    return false;
}

void NumberEditor::setTyping(bool typing) {
    typing_ = typing;
    field_->setCursor(typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
}

bool NumberEditor::eventFilter(QObject*, QEvent* event) {
    if (!isEnabled())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: return drag(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress: return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        setTyping(false);
        emit finished();
        return false;
    default: return false;
    }
}

} // namespace footlight
