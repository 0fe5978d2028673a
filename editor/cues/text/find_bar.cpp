#include "editor/cues/text/find_bar.h"

#include "editor/cues/text/code_edit.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/window/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>

namespace footlight {

using namespace Qt::StringLiterals;

FindBar::FindBar(CodeEdit& edit, QWidget* parent)
    : QWidget(parent), edit_(edit), sought_(new QLineEdit(this)), replacement_(new QLineEdit(this)),
      count_(new QLabel(this)) {
    sought_->setPlaceholderText(tr("Find"));
    sought_->setAccessibleName(tr("Find"));
    replacement_->setPlaceholderText(tr("Replace with"));
    replacement_->setAccessibleName(tr("Replace with"));
    setLook(count_, Look::Dim);

    QToolBar* finding = makeToolBar(this);
    matchCase_ = finding->addAction(tr("Aa"), this, &FindBar::search);
    matchCase_->setCheckable(true);
    matchCase_->setToolTip(tr("Match letter case"));
    finding->addAction(icon(u"chevron_up"_s), tr("Previous (Shift+Enter)"), this, [this] { findNext(true); });
    finding->addAction(icon(u"chevron_down"_s), tr("Next (Enter)"), this, [this] { findNext(false); });
    QToolBar* replacing = makeToolBar(this);
    replacing->addAction(tr("Replace"), this, &FindBar::replace);
    replacing->addAction(tr("All"), this, &FindBar::replaceAll)->setToolTip(tr("Replace all (Ctrl+Enter)"));
    replacing->addAction(icon(u"close"_s), tr("Close (Esc)"), this, &FindBar::dismiss);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 0, 2);
    row->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{sought_, count_, finding, replacement_, replacing})
        row->addWidget(widget, widget == sought_ || widget == replacement_);
    connect(sought_, &QLineEdit::textEdited, this, &FindBar::search);
    hide();
}

void FindBar::open(bool toReplace) {
    const QString selected = edit_.textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        sought_->setText(selected);
    show();
    QLineEdit* field = toReplace && !sought_->text().isEmpty() ? replacement_ : sought_;
    field->setFocus();
    field->selectAll();
    search();
}

/// Qt's own flag for letter case would override the pattern's, so the pattern says it within.
QRegularExpression FindBar::pattern() const {
    const QString text = QRegularExpression::escape(sought_->text());
    return QRegularExpression(matchCase_->isChecked() || text.isEmpty() ? text : u"(?i)"_s + text);
}

void FindBar::search() {
    QTextCursor cursor = edit_.textCursor();
    cursor.setPosition(cursor.selectionStart());
    edit_.setTextCursor(cursor);
    edit_.setSought(pattern());
    findNext(false);
}

void FindBar::findNext(bool backward) {
    if (sought_->text().isEmpty()) {
        count_->clear();
        return;
    }
    const auto flags =
        QTextDocument::FindFlags(QTextDocument::FindCaseSensitively).setFlag(QTextDocument::FindBackward, backward);
    QTextDocument& text = *edit_.document();
    QTextCursor match = text.find(pattern(), edit_.textCursor(), flags);
    if (match.isNull())
        match = text.find(pattern(), backward ? text.characterCount() - 1 : 0, flags);
    if (match.isNull()) {
        count_->setText(tr("None"));
        return;
    }
    edit_.setTextCursor(match);
    const QString all = edit_.toPlainText();
    count_->setText(tr("%1 of %2").arg(all.first(match.selectionEnd()).count(pattern())).arg(all.count(pattern())));
}

void FindBar::replace() {
    QTextCursor cursor = edit_.textCursor();
    const auto sensitivity = matchCase_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    if (cursor.hasSelection() && cursor.selectedText().compare(sought_->text(), sensitivity) == 0) {
        emit replacing();
        cursor.insertText(replacement_->text());
        emit replacing();
    }
    findNext(false);
}

void FindBar::replaceAll() {
    if (sought_->text().isEmpty())
        return;
    emit replacing();
    QTextDocument& text = *edit_.document();
    const QRegularExpression wanted = pattern();
    QTextCursor whole(&text);
    whole.beginEditBlock();
    int count = 0;
    for (QTextCursor match(&text); !(match = text.find(wanted, match, QTextDocument::FindCaseSensitively)).isNull();
         ++count)
        match.insertText(replacement_->text());
    whole.endEditBlock();
    emit replacing();
    count_->setText(tr("%n replaced", nullptr, count));
}

void FindBar::dismiss() {
    edit_.setSought({});
    edit_.setFocus();
    hide();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (!replacement_->hasFocus())
        findNext(event->modifiers() & Qt::ShiftModifier);
    else if (event->modifiers() & Qt::ControlModifier)
        replaceAll();
    else
        replace();
}

} // namespace footlight
