#include "tests/workflows/keyboard_access.h"

#include "tests/support/user.h"
#include "tests/workflows/shown_widgets.h"

#include <QAccessible>
#include <QLabel>

namespace footlight::test {
namespace {

QString nameOf(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QString describe(QWidget* widget) {
    return QStringLiteral("'%1' (%2)").arg(nameOf(widget), whereIs(widget));
}

bool takesTab(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() && !widget->inherits("QScrollArea");
}

/// It compares the two panes that hold them, since either may be scrolled within its own.
bool goesBack(const QWidget* from, const QWidget* to) {
    if (from->isAncestorOf(to) || to->isAncestorOf(from))
        return to->isAncestorOf(from);
    while (!from->parentWidget()->isAncestorOf(to))
        from = from->parentWidget();
    while (to->parentWidget() != from->parentWidget())
        to = to->parentWidget();
    const QRect a = from->geometry();
    const QRect b = to->geometry();
    return b.bottom() < a.top() ? b.left() <= a.right() : b.top() <= a.bottom() && b.right() < a.left();
}

} // namespace

QStringList namelessControls(const QWidget* window) {
    QStringList nameless;
    for (QWidget* widget : shownIn(window)) {
        const bool isOurButton = widget->inherits("QAbstractButton") && !widget->objectName().startsWith("qt_") &&
                                 !widget->parent()->inherits("QTabBar") && !widget->parent()->inherits("QLineEdit") &&
                                 !widget->inherits("QTableCornerButton");
        if ((takesTab(widget) || isOurButton) && nameOf(widget).isEmpty())
            nameless.append(whereIs(widget) + " has no accessible name");
    }
    return nameless;
}

QStringList sharedMnemonics(const QWidget* window) {
    QStringList texts;
    for (const QWidget* widget : shownIn(window)) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if ((label && label->buddy()) || widget->inherits("QAbstractButton"))
            texts.append(widget->property("text").toString());
        for (const QAction* menu : widget->inherits("QMenuBar") ? widget->actions() : QList<QAction*>())
            texts.append(menu->text());
    }
    QStringList shared;
    std::map<QKeySequence, QString> taken;
    for (const QString& text : texts) {
        if (const QKeySequence key = QKeySequence::mnemonic(text); !key.isEmpty() && !taken.emplace(key, text).second)
            shared.append(text + " has the letter of " + taken[key]);
    }
    return shared;
}

QStringList tabOrderFaults(QWidget* window) {
    QWidgetList controls = shownIn(window);
    controls.removeIf([](const QWidget* widget) { return !widget->isEnabled() || !takesTab(widget); });
    if (controls.size() < 2)
        return {};
    activate(window);
    const QPointer<QWidget> focusedBefore = window->focusWidget();
    controls.first()->setFocus(Qt::TabFocusReason);
    QWidgetList walked;
    while (!walked.contains(window->focusWidget())) {
        QWidget* current = walked.emplace_back(window->focusWidget());
        // In an editor of code or of a script, Tab indents, and in the manual it first visits the links.
        const bool isEditor = current->inherits("QPlainTextEdit") || current->inherits("QTextEdit");
        const bool usesTab = (isEditor && !current->property("readOnly").toBool()) || current->inherits("QTextBrowser");
        QTest::keyClick(usesTab ? current->parentWidget() : current, Qt::Key_Tab);
    }
    const bool cameRound = window->focusWidget() == walked.first() && walked.size() > 1;
    if (focusedBefore)
        focusedBefore->setFocus();
    if (!cameRound)
        return {"Tab sticks at " + describe(walked.last())};

    QStringList faults;
    for (qsizetype i = 0; i < walked.size(); ++i) {
        if (QWidget* next = walked[(i + 1) % walked.size()]; goesBack(walked[i], next))
            faults.append("Tab goes back from " + describe(walked[i]) + " to " + describe(next));
    }
    // From the last control to the first, it must.
    if (faults.size() == 1)
        faults.clear();
    for (QWidget* control : controls) {
        // The arrow keys move within a group of buttons.
        const auto* button = qobject_cast<QAbstractButton*>(control);
        if (!walked.contains(control) && !(button && (button->group() || button->autoExclusive())))
            faults.append("Tab misses " + describe(control));
    }
    return faults;
}

} // namespace footlight::test
