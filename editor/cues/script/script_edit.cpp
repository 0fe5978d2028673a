#include "editor/cues/script/script_edit.h"

#include "editor/cues/script/script_highlighter.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/speakers.h"

#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Kind = ScriptLine::Kind;

constexpr int portraitColumn = 34;
constexpr int portraitSide = 22;
constexpr int lineGap = 6;
constexpr int hangingIndent = 16;

} // namespace

ScriptEdit::ScriptEdit(Studio& studio, QWidget* parent)
    : QTextEdit(parent), studio_(studio), highlighter_(new ScriptHighlighter(document())) {
    setAccessibleName(tr("Script"));
    setFrameShape(QFrame::NoFrame);
    setUndoRedoEnabled(false);
    setAcceptRichText(false);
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
    connect(this, &QTextEdit::textChanged, this, &ScriptEdit::shapeLines);
    connect(&studio.thumbnails(), &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
}

void ScriptEdit::showFaults(std::map<int, QString> faults) {
    faults_ = std::move(faults);
    const Json& speakers = speakersOf(studio_.document());
    highlighter_->setSpeakers(speakers);
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& [number, message] : faults_) {
        const QTextBlock block = document()->findBlockByNumber(number);
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        const ScriptLine line = readScriptLine(block.text());
        const int length = isStranger(speakers, line) ? line.textStart - 1 : block.length() - 1;
        mark.cursor.setPosition(block.position() + line.start);
        mark.cursor.setPosition(block.position() + length, QTextCursor::KeepAnchor);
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
    insertLines(line.kind == Kind::Blank ? mark : u'\n' + mark, line.depth + (goesIn ? scriptIndent : 0));
}

void ScriptEdit::wrap(const QString& before, const QString& after) {
    QTextCursor cursor = textCursor();
    const QTextBlock block = document()->findBlock(cursor.selectionStart());
    const int first = block.position() + readScriptLine(block.text()).textStart;
    const int start = std::max(first, cursor.selectionStart());
    const int end = std::min(std::max(start, cursor.selectionEnd()), block.position() + block.length() - 1);
    cursor.setPosition(after.isEmpty() ? end : start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(before + cursor.selectedText() + after);
    if (start == end)
        cursor.setPosition(start + static_cast<int>(before.size()));
    setTextCursor(cursor);
}

void ScriptEdit::insertLines(QString text, int depth) {
    insertPlainText(text.replace(u"\n"_s, u'\n' + QString(depth, u' ')));
    ensureCursorVisible();
}

/// Where a line wraps, it goes on beneath itself and not at the margin.
void ScriptEdit::shapeLines() {
    if (shaping_)
        return;
    const QScopedValueRollback guard(shaping_, true);
    const double space = QFontMetricsF(font()).horizontalAdvance(u' ') * ScriptHighlighter::indentWidening;
    QTextCursor all(document());
    all.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QString text = block.text();
        const auto depth = std::ranges::find_if_not(text, [](QChar at) { return at.isSpace(); }) - text.begin();
        const double hang = std::round(static_cast<double>(depth) * space) + hangingIndent;
        if (block.blockFormat().leftMargin() == hang)
            continue;
        QTextBlockFormat format;
        format.setLeftMargin(hang);
        format.setTextIndent(-hang);
        format.setBottomMargin(lineGap);
        QTextCursor(block).setBlockFormat(format);
    }
    all.endEditBlock();
}

/// Undo is the document's.
bool ScriptEdit::event(QEvent* event) {
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    if (event->type() == QEvent::PaletteChange && isVisible())
        highlighter_->rehighlight();
    return QTextEdit::event(event);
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
        QTextEdit::keyPressEvent(event);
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
    insertLines(u"\n"_s, line.depth + (line.kind == Kind::Answer ? scriptIndent : 0));
}

/// A page that is pasted under an answer stays under it.
void ScriptEdit::insertFromMimeData(const QMimeData* source) {
    const ScriptLine before = readScriptLine(textCursor().block().text().left(textCursor().positionInBlock()));
    QString text = source->text().remove(QChar::ByteOrderMark).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    emit paused();
    insertLines(text.replace(u'\t', QString(scriptIndent, u' ')), before.depth);
    emit paused();
}

void ScriptEdit::paintEvent(QPaintEvent* event) {
    QTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(theme().error);
    // A fault that many lines have is spelled out once.
    QSet<QString> told;
    for (QTextBlock block = cursorForPosition({}).block(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        const QRect start = cursorRect(cursor);
        if (start.top() > viewport()->height())
            break;
        const ScriptLine line = readScriptLine(block.text());
        portraitOf(studio_, line.speaker.toStdString(), line.mood.toStdString())
            .paint(&painter, (portraitColumn - portraitSide) / 2, start.center().y() - portraitSide / 2, portraitSide,
                   portraitSide);
        const auto fault = faults_.find(block.blockNumber());
        if (fault == faults_.end() || told.contains(fault->second))
            continue;
        told.insert(fault->second);
        cursor.movePosition(QTextCursor::EndOfBlock);
        QRect room = cursorRect(cursor).translated(16, 0);
        room.setRight(viewport()->width() - 4);
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(fault->second, Qt::ElideRight, room.width()));
    }
}

} // namespace footlight
