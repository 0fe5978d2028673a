#include "editor/cues/code/code_field.h"

#include "editor/cues/code/completion_popup.h"

#include <QKeyEvent>
#include <QToolTip>

namespace footlight {

CodeField::CodeField(Vocabulary vocabulary, CodeKind kind, QWidget* parent)
    : QLineEdit(parent), vocabulary_(std::move(vocabulary)), kind_(kind) {
    setMaxLength(std::numeric_limits<int>::max());
    setMinimumWidth(40);
    connect(this, &QLineEdit::textEdited, this, [this] {
        const QChar typed = cursorPosition() > 0 ? text().at(cursorPosition() - 1) : QChar();
        if (isNameCharacter(typed) || typed == u'.' || typed == u'\'' || typed == u'{')
            complete();
        else if (popup_)
            popup_->hide();
    });
}

void CodeField::showCode(const QString& code) {
    const bool isBeingTyped = text() != shown_;
    shown_ = code;
    if (isBeingTyped || text() == code)
        return;
    setText(code);
    setCursorPosition(0);
}

void CodeField::commit() {
    if (text() == shown_)
        return;
    shown_ = text();
    emit committed(text());
}

void CodeField::complete() {
    if (!popup_) {
        popup_ = new CompletionPopup(this);
        connect(popup_, &CompletionPopup::chosen, this, &CodeField::insertCompletion);
    }
    const QString code = text().first(cursorPosition());
    Completions completions = completeCode(vocabulary_, code, kind_);
    const QString typed = code.mid(completions.begin);
    // A whole name is what the user meant, so Enter must hand it over rather than make it a longer one.
    if (!typed.isEmpty() && !completions.options.empty() && completions.options[0].before == typed)
        completions.options.clear();
    // A quote that opens a text is followed by names. One that closes it may well be the end.
    if (code.endsWith(u'\''))
        std::erase_if(completions.options, [](const Completion& one) { return one.kind != CodeToken::Kind::Text; });
    popup_->offer(std::move(completions), typed, rect());
}

void CodeField::insertCompletion(const Completion& completion, int begin) {
    const QString rest = text().sliced(cursorPosition());
    const QString head = text().first(begin) + completion.before;
    setText(head + completion.after + rest.sliced(replacedAfterCursor(completion, rest)));
    setCursorPosition(static_cast<int>(head.size()));
}

bool CodeField::pressKey(const QKeyEvent& event) {
    if (popup_ && popup_->takeKey(event))
        return true;
    if (event.key() == Qt::Key_Space && event.modifiers() == Qt::ControlModifier) {
        complete();
    } else if (event.key() == Qt::Key_Escape && text() != shown_) {
        setText(shown_);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        commit();
    } else {
        if (popup_ && event.text().isEmpty() && event.key() != Qt::Key_Shift)
            popup_->hide();
        return false;
    }
    return true;
}

bool CodeField::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && pressKey(*static_cast<QKeyEvent*>(event)))
        return true;
    // With nothing half typed, Undo belongs to the game.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && text() == shown_ && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const QString tip = helpOnCode(vocabulary_, text(), kind_, cursorPositionAt(help->pos())); !tip.isEmpty()) {
            QToolTip::showText(help->globalPos(), tip, this);
            return true;
        }
    }
    const bool handled = QLineEdit::event(event);
    if (event->type() == QEvent::FocusOut)
        commit();
    return handled;
}

} // namespace footlight
