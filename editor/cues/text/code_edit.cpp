#include "editor/cues/text/code_edit.h"

#include "editor/ui/look/theme.h"

#include <QPainter>
#include <QTextBlock>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

constexpr int indentWidth = 2;
constexpr int gutterPadding = 10;
constexpr int mostMarkedMatches = 1000;

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QString indentOf(const QString& line) {
    return line.first(std::ranges::find_if(line, [](QChar c) { return c != u' ' && c != u'\t'; }) - line.begin());
}

bool endsInString(QStringView text) {
    bool inString = false;
    for (qsizetype i = 0; i < text.size(); i += inString && text[i] == u'\\' ? 2 : 1)
        inString = inString != (text[i] == u'"');
    return inString;
}

} // namespace

CodeEdit::CodeEdit(QWidget* parent) : QPlainTextEdit(parent), gutter_(new QWidget(this)) {
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setTabStopDistance(fontMetrics().horizontalAdvance(u' ') * 4);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this](const QRect& rect, int scrolled) {
        // The cursor's blink asks for an update too, and is narrow.
        if (scrolled != 0 || rect.width() > viewport()->width() / 2)
            gutter_->update();
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEdit::decorate);
    placeGutter();
}

void CodeEdit::setProblems(const std::vector<Problem>& problems) {
    marks_.clear();
    const int last = document()->characterCount() - 1;
    for (const Problem& problem : problems) {
        QTextCursor range(document());
        range.setPosition(std::clamp(problem.begin, 0, std::max(0, last - 1)));
        // A problem of a whole state or cue is marked on its first line.
        const int lineEnd = range.block().position() + range.block().length() - 1;
        const int end = std::min(std::max(problem.end, range.position() + 1), lineEnd);
        if (end == range.position())
            range.movePosition(QTextCursor::PreviousCharacter, QTextCursor::MoveAnchor, range.atBlockStart() ? 0 : 1);
        range.setPosition(end, QTextCursor::KeepAnchor);
        marks_.push_back({range, problem.text, problem.isError});
    }
    decorate();
    viewport()->update();
    gutter_->update();
}

std::vector<CodeEdit::Problem> CodeEdit::problems() const {
    std::vector<Problem> problems;
    problems.reserve(marks_.size());
    for (const Mark& mark : marks_)
        problems.push_back({mark.range.selectionStart(), mark.range.selectionEnd(), mark.text, mark.isError});
    return problems;
}

void CodeEdit::setSought(const QRegularExpression& pattern) {
    sought_ = pattern;
    decorate();
}

void CodeEdit::decorate() {
    QList<QTextEdit::ExtraSelection> selections;
    const auto add = [&](const QTextCursor& range) -> QTextCharFormat& {
        return selections.emplace_back(QTextEdit::ExtraSelection{range, {}}).format;
    };
    if (!textCursor().hasSelection()) {
        QTextCharFormat& line = add(textCursor());
        line.setBackground(faded(theme().text, 10));
        line.setProperty(QTextFormat::FullWidthSelection, true);
    }
    if (!sought_.pattern().isEmpty())
        for (QTextCursor match = document()->find(sought_, 0, QTextDocument::FindCaseSensitively);
             !match.isNull() && selections.size() < mostMarkedMatches;
             match = document()->find(sought_, match, QTextDocument::FindCaseSensitively))
            add(match).setBackground(faded(theme().warning, 70));
    for (const Mark& mark : marks_) {
        QTextCharFormat& format = add(mark.range);
        const QColor color = mark.isError ? theme().error : theme().warning;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(color);
        format.setBackground(faded(color, mark.isError ? 36 : 18));
    }
    setExtraSelections(selections);
}

std::map<int, const CodeEdit::Mark*> CodeEdit::marksByLine() const {
    std::map<int, const Mark*> marks;
    for (const Mark& mark : marks_) {
        const Mark*& worst = marks[mark.range.blockNumber()];
        if (!worst || (mark.isError && !worst->isError))
            worst = &mark;
    }
    return marks;
}

void CodeEdit::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    for (const auto& [number, mark] : marksByLine()) {
        const QTextBlock block = mark->range.block();
        if (number < firstVisibleBlock().blockNumber() ||
            number > firstVisibleBlock().blockNumber() + height() / fontMetrics().height())
            continue;
        const QRectF bounds = boundsOf(block);
        const QRectF line =
            block.layout()->lineAt(block.layout()->lineCount() - 1).naturalTextRect().translated(bounds.topLeft());
        const QRectF room(QPointF(line.right() + 24, line.top()), QPointF(viewport()->width() - 4, line.bottom()));
        painter.setPen(mark->isError ? theme().error : theme().warning);
        if (room.width() > 80)
            painter.drawText(room, Qt::AlignVCenter,
                             fontMetrics().elidedText(mark->text, Qt::ElideRight, qFloor(room.width())));
    }
}

void CodeEdit::placeGutter() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 2 * gutterPadding + 4;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeEdit::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), theme().base);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    const auto marks = marksByLine();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && boundsOf(block).top() < height();
         block = block.next()) {
        const QRectF line(0, boundsOf(block).top(), gutter_->width() - gutterPadding, fontMetrics().height());
        painter.setPen(block == textCursor().block() ? theme().text : faded(theme().dimText, 160));
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, QString::number(block.blockNumber() + 1));
        if (const auto mark = marks.find(block.blockNumber()); mark != marks.end()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mark->second->isError ? theme().error : theme().warning);
            painter.drawEllipse(QPointF(7, line.center().y()), 3, 3);
        }
    }
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEdit::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        decorate();
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        breakLine();
    else if (isPlain && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab))
        indent(event->key() == Qt::Key_Tab);
    else if (!typePaired(*event))
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEdit::breakLine() {
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    const QChar next = document()->characterAt(cursor.selectionEnd());
    const QString outer = u'\n' + indentOf(before);
    const bool opens = before.endsWith(u'{') || before.endsWith(u'[');
    const QString tail = opens && (next == u'}' || next == u']') ? outer : QString();
    cursor.insertText(outer + QString(opens ? indentWidth : 0, u' ') + tail);
    cursor.setPosition(cursor.position() - static_cast<int>(tail.size()));
    setTextCursor(cursor);
}

void CodeEdit::indent(bool deeper) {
    QTextCursor cursor = textCursor();
    if (deeper && !cursor.hasSelection()) {
        cursor.insertText(QString(indentWidth, u' '));
        return;
    }
    const int last = document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1)).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        QTextCursor start(block);
        if (!deeper)
            start.setPosition(block.position() + std::min<int>(indentWidth, indentOf(block.text()).size()),
                              QTextCursor::KeepAnchor);
        start.insertText(QString(deeper ? indentWidth : 0, u' '));
    }
    cursor.endEditBlock();
}

/// A quote or a bracket brings its partner, so that the file stays valid as it is typed. Typing the partner steps over
/// it.
bool CodeEdit::typePaired(const QKeyEvent& event) {
    static const QString openers = u"\"[{"_s;
    static const QString closers = u"\"]}"_s;
    QTextCursor cursor = textCursor();
    if (cursor.hasSelection())
        return false;
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    const QChar next = document()->characterAt(cursor.position());
    const QChar typed = event.text().size() == 1 ? event.text().at(0) : QChar();
    const bool inString = endsInString(before);
    if (event.key() == Qt::Key_Backspace && !before.isEmpty() && openers.contains(before.back()) &&
        next == closers[openers.indexOf(before.back())]) {
        cursor.setPosition(cursor.position() - 1);
        cursor.setPosition(cursor.position() + 2, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    } else if (typed == next && closers.contains(typed) && inString == (typed == u'"') &&
               !endsInString(before + typed)) {
        cursor.movePosition(QTextCursor::NextCharacter);
    } else if (!inString && openers.contains(typed) && (next.isSpace() || u",]}"_s.contains(next))) {
        cursor.insertText(QString(typed) + closers[openers.indexOf(typed)]);
        cursor.movePosition(QTextCursor::PreviousCharacter);
    } else {
        return false;
    }
    setTextCursor(cursor);
    return true;
}

} // namespace footlight
