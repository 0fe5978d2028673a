#include "editor/ui/values/value_editor.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPointer>

namespace footlight {

ValueEditor::ValueEditor(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

ValueEditor::~ValueEditor() {
    // QWidget's destructor takes the focus from a field, which would hand its text to an editor that is half gone.
    for (const QWidget* control : findChildren<QWidget*>())
        control->disconnect(this);
}

void ValueEditor::setValue(const Json& value) {
    if (std::exchange(displayed_, true) && sameValue(value, value_))
        return;
    value_ = value;
    display(value_);
}

void ValueEditor::offer(const Json& value, bool moreToCome) {
    const QPointer<ValueEditor> alive = this;
    const bool differs = !sameValue(value, value_);
    value_ = value;
    display(value_);
    // A copy, since the edit may come back as another value.
    if (differs)
        emit edited(Json(value_));
    if (alive && !moreToCome)
        emit finished();
}

void ValueEditor::addControl(QWidget* control, int stretch) {
    static_cast<QBoxLayout*>(layout())->addWidget(control, stretch);
    if (!focusProxy())
        setFocusProxy(control);
}

bool ValueEditor::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        if (focusProxy() && focusProxy()->accessibleName().isEmpty())
            focusProxy()->setAccessibleName(accessibleName());
        setValue(Json(value_));
    }
    return QWidget::event(event);
}

} // namespace footlight
