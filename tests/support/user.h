#pragma once

#include "tests/support/test.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>
#include <QTimer>

/// What a user does with mouse and keys. Whatever cannot be found or done fails the test, and says what it was.
namespace footlight::test {

inline void require(bool holds, const QString& what) {
    if (!holds)
        throw std::runtime_error(what.toStdString());
}

inline void waitUntil(const std::function<bool()>& holds, const QString& what) {
    require(QTest::qWaitFor(holds, 60'000), "never came to be: " + what);
}

inline bool isCalled(const QWidget* widget, const QString& name) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name ||
           (button && button->text().remove('&') == name);
}

/// The visible widget of a type that has this object name, accessible name or button text.
template <typename Widget = QWidget>
Widget* find(const QWidget* within, const QString& name = {}) {
    Widget* found = nullptr;
    const auto look = [&] {
        for (QWidget* widget : within->findChildren<QWidget*>()) {
            if (!found && widget->isVisible() && isCalled(widget, name))
                found = dynamic_cast<Widget*>(widget);
        }
        return found != nullptr;
    };
    QApplication::processEvents();
    require(QTest::qWaitFor(look, 15'000), "nothing in view is called '" + name + "'");
    return found;
}

inline void activate(QWidget* widget) {
    QWidget* window = widget->window();
    if (window->windowType() != Qt::Popup && !window->isActiveWindow()) {
        window->activateWindow();
        require(QTest::qWaitForWindowActive(window), "the window does not become active");
    }
}

/// A null point is the widget's centre.
inline void click(QWidget* widget, QPoint point = {}, Qt::KeyboardModifiers modifiers = {},
                  Qt::MouseButton button = Qt::LeftButton) {
    activate(widget);
    QTest::mouseClick(widget, button, modifiers, point);
    QApplication::processEvents();
}

inline void clickButton(const QWidget* within, const QString& name) {
    auto* button = find<QAbstractButton>(within, name);
    require(button->isEnabled(), "'" + name + "' is disabled");
    click(button, {8, button->height() / 2});
}

inline void doubleClick(QWidget* widget, QPoint point) {
    click(widget, point);
    QTest::mouseDClick(widget, Qt::LeftButton, {}, point);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, point);
    QApplication::processEvents();
}

inline void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) {
    activate(widget);
    QTest::mousePress(widget, button, {}, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, button, {});
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, button, {}, to);
    QApplication::processEvents();
}

/// The end of a drag from another widget or program.
inline void drop(QWidget* widget, QPoint point, const QMimeData* data) {
    QDragEnterEvent enter(point, Qt::CopyAction, data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    require(enter.isAccepted(), "the drag is refused");
    QDropEvent release(point, Qt::CopyAction, data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &release);
    QApplication::processEvents();
}

/// Where keys go now: to a popup, else to a dialog, else within `window`.
inline QWidget* keyboardTarget(QWidget* window) {
    QApplication::processEvents();
    QWidget* top = QApplication::activePopupWidget();
    top = top ? top : QApplication::activeModalWidget();
    top = top ? top : window->window();
    activate(top);
    return top->focusWidget() ? top->focusWidget() : top;
}

/// `keys` is such as "Ctrl+S", or "Down, Return".
inline void press(QWidget* window, const QString& keys) {
    const QKeySequence sequence(keys);
    for (int i = 0; i < sequence.count(); ++i)
        QTest::keyClick(keyboardTarget(window), sequence[i].key(), sequence[i].keyboardModifiers());
    QApplication::processEvents();
}

/// A line break is Return.
inline void type(QWidget* window, const QString& text) {
    for (const QChar character : text) {
        if (character == '\n')
            press(window, "Return");
        else
            QTest::sendKeyEvent(QTest::Click, keyboardTarget(window), Qt::Key(character.toUpper().unicode()), character,
                                {});
    }
    QApplication::processEvents();
}

/// Replaces what a field holds, and presses Return.
inline void fillIn(QWidget* field, const QString& text) {
    click(field->focusProxy() ? field->focusProxy() : field);
    press(field, "Ctrl+A, Del");
    type(field, text + '\n');
}

/// Scrolls to the first row with this text, and gives its centre in the view's viewport.
inline QPoint pointOfRow(QAbstractItemView* view, const QString& text) {
    const QModelIndexList rows = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                                      Qt::MatchExactly | Qt::MatchRecursive);
    require(!rows.empty(), "there is no row '" + text + "'");
    view->scrollTo(rows.first());
    return view->visualRect(rows.first()).center();
}

inline void chooseFromOpenMenu(const QString& text) {
    QApplication::processEvents();
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    require(menu, "no menu is open");
    for (QAction* action : menu->actions()) {
        if (action->text() == text) {
            click(menu, menu->actionGeometry(action).center());
            return;
        }
    }
    menu->close();
    require(false, "the menu has no '" + text + "'");
}

inline void chooseFromContextMenu(QWidget* widget, QPoint point, const QString& text) {
    click(widget, point, {}, Qt::RightButton);
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget->mapToGlobal(point));
    QApplication::sendEvent(widget, &event);
    chooseFromOpenMenu(text);
}

/// Does `cause`, and works the dialog that this brings up with `answer`.
inline void withDialog(const std::function<void()>& cause, const std::function<void(QWidget* dialog)>& answer) {
    const QWidget* earlier = QApplication::activeModalWidget();
    bool answered = false;
    std::exception_ptr failure;
    QTimer watch;
    watch.callOnTimeout([&] {
        const QPointer<QWidget> dialog = QApplication::activeModalWidget();
        if (!dialog || dialog == earlier)
            return;
        watch.stop();
        try {
            answer(dialog);
        } catch (...) {
            failure = std::current_exception();
            if (dialog)
                dialog->close();
        }
        answered = true;
    });
    watch.start(1);
    cause();
    waitUntil([&] { return answered; }, "a dialog");
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace footlight::test
