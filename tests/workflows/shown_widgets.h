#pragma once

#include <QApplication>
#include <QWidget>

namespace footlight::test {

/// Lets the windows be laid out, and lets go of what is to be deleted.
inline void settle() {
    for (int pass = 0; pass < 3; ++pass) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

/// The open menu or dialog; null if there is none.
inline QWidget* windowOnTop() {
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::activeModalWidget();
}

/// The widgets of a window that are in view, or can be scrolled into it.
inline QWidgetList shownIn(const QWidget* window) {
    QWidgetList shown = window->findChildren<QWidget*>();
    shown.removeIf([window](const QWidget* widget) {
        const bool isBehindATab = widget->mapTo(widget->window(), widget->rect().topRight()).x() < 0;
        return !widget->isVisible() || widget->window() != window || isBehindATab;
    });
    return shown;
}

/// Its class, and the nearest of the editor's own classes around it.
inline QString whereIs(const QWidget* widget) {
    const auto classOf = [](const QWidget* one) { return QString(one->metaObject()->className()); };
    const QWidget* owner = widget->parentWidget();
    while (owner && !classOf(owner).startsWith("footlight"))
        owner = owner->parentWidget();
    return classOf(widget).section(':', -1) + (owner ? " in " + classOf(owner).section(':', -1) : QString());
}

} // namespace footlight::test
