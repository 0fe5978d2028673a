#include "editor/cues/script/script_edit.h"

#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/speakers.h"

#include <QMimeData>
#include <QPainter>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Kind = ScriptLine::Kind;

constexpr int portraitColumn = 30;

class ScriptHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        const ScriptLine line = readScriptLine(text);
        // A space of most fonts is too narrow to show what belongs to what.
        QTextCharFormat wide;
        wide.setFontLetterSpacing(220);
        setFormat(0, line.start, wide);
        QTextCharFormat format;
        format.setForeground(line.kind == Kind::Spoken   ? theme().blue
                             : line.kind == Kind::Answer ? theme().orange
                                                         : theme().teal);
        if (line.kind == Kind::Action)
            format.setFontFamilies({codeFont().family()});
        else
            format.setFontWeight(QFont::DemiBold);
        setFormat(line.start, (line.kind == Kind::Spoken ? line.textStart : static_cast<int>(text.size())) - line.start,
                  format);
    }
};

} // namespace

ScriptEdit::ScriptEdit(Studio& studio, QWidget* parent)
    : QPlainTextEdit(parent), studio_(studio), highlighter_(new ScriptHighlighter(document())) {
    setAccessibleName(tr("Script"));
    setFrameShape(QFrame::NoFrame);
    setUndoRedoEnabled(false);
    QFont larger = font();
    larger.setPointSizeF(QFontInfo(larger).pointSizeF() * 1.2);
    setFont(larger);
    document()->setDocumentMargin(portraitColumn);
    setPlaceholderText(tr("Write or paste a conversation:\n\n"
                          "Mira: Who goes there?\n"
                          "Mira (angry): Well?\n"
                          "    - A friend\n"
                          "        Mira: Then come in.\n"
                          "    - Nobody [if tick > 60]\n"
                          "        > wait(1s)\n"
                          "A line without a name is told by nobody."));
    connect(&studio.thumbnails(), &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
}

void ScriptEdit::showFaults(std::map<int, QString> faults) {
    faults_ = std::move(faults);
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& [number, message] : faults_) {
        const QTextBlock block = document()->findBlockByNumber(number);
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        mark.cursor.setPosition(block.position() + readScriptLine(block.text()).start);
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(theme().error);
        marks << mark;
    }
    setExtraSelections(marks);
    viewport()->update();
}

void ScriptEdit::setSpeaker(const QString& speaker, const QString& mood) {
    const QTextBlock block = textCursor().block();
    const ScriptLine line = readScriptLine(block.text());
    if (line.kind != Kind::Spoken) {
        beginLine(speakerPrefix(speaker, mood));
        return;
    }
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + line.start);
    cursor.setPosition(block.position() + line.textStart, QTextCursor::KeepAnchor);
    cursor.insertText(speakerPrefix(speaker, mood));
}

void ScriptEdit::beginLine(const QString& mark) {
    moveCursor(QTextCursor::EndOfBlock);
    const ScriptLine line = readScriptLine(textCursor().block().text());
    const bool isAnswer = readScriptLine(mark).kind == Kind::Answer;
    const bool goesIn = line.kind == (isAnswer ? Kind::Spoken : Kind::Answer);
    insertPlainText(line.kind == Kind::Blank ? mark
                                             : u'\n' + QString(line.depth + (goesIn ? scriptIndent : 0), u' ') + mark);
}

/// Undo is the document's.
bool ScriptEdit::event(QEvent* event) {
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    if (event->type() == QEvent::PaletteChange && isVisible())
        highlighter_->rehighlight();
    return QPlainTextEdit::event(event);
}

void ScriptEdit::keyPressEvent(QKeyEvent* event) {
    const QTextCursor cursor = textCursor();
    const bool isInIndent = !cursor.hasSelection() && !cursor.atBlockStart() &&
                            cursor.positionInBlock() <= readScriptLine(cursor.block().text()).start;
    const int key = isReadOnly() ? 0 : event->key();
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab || (key == Qt::Key_Backspace && isInIndent))
        indent(key == Qt::Key_Tab);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        breakLine();
    else if (key == Qt::Key_Escape)
        QWidget::focusNextPrevChild(false); // NOLINT(bugprone-parent-virtual-call): an editor's own keeps the focus
    else
        QPlainTextEdit::keyPressEvent(event);
}

void ScriptEdit::indent(bool further) {
    QTextCursor cursor = textCursor();
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0));
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart()); block.isValid() && block != last.next();
         block = block.next()) {
        const ScriptLine line = readScriptLine(block.text());
        QTextCursor start(block);
        start.setPosition(block.position() + line.start, QTextCursor::KeepAnchor);
        start.insertText(QString(std::max(0, line.depth + (further ? scriptIndent : -scriptIndent)), u' '));
    }
    cursor.endEditBlock();
}

/// What follows an answer belongs to it.
void ScriptEdit::breakLine() {
    const ScriptLine line = readScriptLine(textCursor().block().text().left(textCursor().positionInBlock()));
    emit paused();
    insertPlainText(u'\n' + QString(line.depth + (line.kind == Kind::Answer ? scriptIndent : 0), u' '));
    ensureCursorVisible();
}

/// A page that is pasted under an answer stays under it.
void ScriptEdit::insertFromMimeData(const QMimeData* source) {
    const ScriptLine before = readScriptLine(textCursor().block().text().left(textCursor().positionInBlock()));
    QString text = source->text().remove(QChar::ByteOrderMark).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    emit paused();
    insertPlainText(text.replace(u"\n"_s, u'\n' + QString(before.depth, u' ')));
    emit paused();
    ensureCursorVisible();
}

void ScriptEdit::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(theme().error);
    const int side = fontMetrics().height();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect area = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (area.top() > viewport()->height())
            break;
        const ScriptLine line = readScriptLine(block.text());
        portraitOf(studio_, line.speaker.toStdString(), line.mood.toStdString())
            .paint(&painter, QRect((portraitColumn - side) / 2, area.top(), side, side));
        if (const auto fault = faults_.find(block.blockNumber()); fault != faults_.end()) {
            QTextCursor end(block);
            end.movePosition(QTextCursor::EndOfBlock);
            QRect room = cursorRect(end).translated(16, 0);
            room.setRight(viewport()->width() - 4);
            painter.drawText(room, Qt::AlignVCenter,
                             fontMetrics().elidedText(fault->second, Qt::ElideRight, room.width()));
        }
    }
}

} // namespace footlight
