#include "editor/cues/form/picking.h"

#include "editor/ui/search_popup.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace footlight {

void showWideBelow(SearchPopup& popup, const QWidget& control) {
    constexpr int width = 620;
    popup.showAt(control.mapToGlobal(QPoint(control.width() - width, control.height())), width);
}

bool beginsSearch(const QKeyEvent& key) {
    const QString text = key.text().trimmed();
    return !text.isEmpty() && text[0].isPrint() && !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
}

void beginSearch(SearchPopup& popup, QKeyEvent& key) {
    QCoreApplication::sendEvent(popup.focusProxy(), &key);
}

} // namespace footlight
