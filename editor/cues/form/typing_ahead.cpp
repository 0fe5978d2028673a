#include "editor/cues/form/typing_ahead.h"

#include "editor/ui/widgets/search_popup.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace footlight {

bool beginsSearch(const QKeyEvent& key) {
    const QString text = key.text().trimmed();
    return !text.isEmpty() && text[0].isPrint() && !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
}

void beginSearch(SearchPopup& popup, QKeyEvent& key) {
    QCoreApplication::sendEvent(popup.focusProxy(), &key);
}

} // namespace footlight
