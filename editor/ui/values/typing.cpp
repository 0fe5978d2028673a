#include "editor/ui/values/typing.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>

namespace footlight {
namespace {

/// A floating panel is a window of its own, but still the main one's child.
QWidget* focusWithin(const QWidget& window) {
    for (const QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget()) {
        if (widget == &window)
            return QApplication::focusWidget();
    }
    return window.focusWidget();
}

/// Null unless the field is the editor of a row or a cell.
QAbstractItemView* viewEditedBy(const QWidget& field) {
    const QWidget* viewport = field.parentWidget();
    auto* view = viewport ? qobject_cast<QAbstractItemView*>(viewport->parentWidget()) : nullptr;
    return view && view->viewport() == viewport ? view : nullptr;
}

} // namespace

void finishTyping(const QWidget& window) {
    QGuiApplication::inputMethod()->commit();
    QWidget* field = focusWithin(window);
    if (!field)
        return;
    if (QAbstractItemView* view = viewEditedBy(*field)) {
        emit view->itemDelegate()->commitData(field);
        emit view->itemDelegate()->closeEditor(field);
        // A view may put off an edit that changes its rows until its editor has closed.
        QCoreApplication::sendPostedEvents(view, QEvent::MetaCall);
    } else if (auto* box = qobject_cast<QAbstractSpinBox*>(field)) {
        box->interpretText();
    } else if (auto* line = qobject_cast<QLineEdit*>(field); line && line->isModified()) {
        emit line->editingFinished();
    }
}

} // namespace footlight
