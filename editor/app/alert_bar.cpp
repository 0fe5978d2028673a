#include "editor/app/alert_bar.h"

#include "editor/ui/look/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>

namespace footlight {
namespace {

constexpr QKeyCombination answerKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_M;

} // namespace

AlertBar::AlertBar(QWidget* window) : QWidget(window) {
    setObjectName("alerts");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    connect(new QShortcut(answerKeys, this), &QShortcut::activated, this, &AlertBar::takeKeyboard);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, const QWidget* now) {
        if (now && !rows_.empty() && !isAncestorOf(now))
            setButtonsFocusable(false);
    });
}

void AlertBar::post(Topic topic, const Alert& alert) {
    remove(topic);
    auto* row = new QWidget(this);
    auto* picture = new QLabel;
    picture->setPixmap(icon("warning", &Theme::warning).pixmap({16, 16}, devicePixelRatio()));
    auto* text = new QLabel(alert.text);
    text->setObjectName("alert");
    text->setTextFormat(Qt::PlainText);
    text->setWordWrap(true);
    // A long path must not widen the window.
    text->setMinimumWidth(1);
    auto* keys = new QLabel(QKeySequence(answerKeys).toString(QKeySequence::NativeText));
    keys->setToolTip(tr("Press these keys to answer with the keyboard"));
    setLook(keys, Look::Dim);
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(10, 5, 6, 5);
    line->setSpacing(8);
    line->addWidget(picture);
    line->addWidget(text, 1);
    line->addWidget(keys);
    for (const Alert::Choice& choice : alert.choices) {
        auto* button = new QPushButton(choice.label);
        button->setFocusPolicy(Qt::NoFocus);
        line->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, run = choice.run] {
            giveKeyboardBack();
            // A dialog that it opens may outlast the button.
            QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
        });
    }
    layout()->addWidget(rows_[topic] = row);
    row->show();
}

void AlertBar::remove(Topic topic) {
    if (const auto row = rows_.extract(topic)) {
        giveKeyboardBack();
        delete row.mapped();
    }
}

int AlertBar::heightForWidth(int width) const {
    // The window asks about its least width too, and would grow to hold the text wrapped that narrowly.
    return QWidget::heightForWidth(std::max(width, window()->width()));
}

void AlertBar::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), blend(theme().window, theme().warning, 0.18));
}

void AlertBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        giveKeyboardBack();
    else if (auto* button = qobject_cast<QPushButton*>(focusWidget());
             button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else
        QWidget::keyPressEvent(event);
}

void AlertBar::takeKeyboard() {
    auto* first = findChild<QPushButton*>();
    if (!first || isAncestorOf(window()->focusWidget()))
        return;
    earlierFocus_ = window()->focusWidget();
    setButtonsFocusable(true);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    first->setFocus(Qt::ShortcutFocusReason);
}

void AlertBar::giveKeyboardBack() {
    if (QWidget* focused = window()->focusWidget(); isAncestorOf(focused)) {
        setButtonsFocusable(false);
        if (earlierFocus_ && earlierFocus_->isVisible())
            earlierFocus_->setFocus();
        else
            focused->clearFocus();
    }
}

void AlertBar::setButtonsFocusable(bool focusable) {
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setFocusPolicy(focusable ? Qt::TabFocus : Qt::NoFocus);
}

} // namespace footlight
