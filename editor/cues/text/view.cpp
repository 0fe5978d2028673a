#include "editor/cues/text/view.h"

#include "editor/cues/code/completion_popup.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/text/find_bar.h"
#include "editor/cues/text/highlighter.h"
#include "editor/cues/text/json_help.h"
#include "editor/document/document.h"
#include "editor/document/rename.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/uses.h"

#include <QInputDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolTip>

namespace footlight {

using namespace Qt::StringLiterals;

TextView::TextView(OpenMachine& machine, QWidget* parent)
    : CodeEdit(parent), machine_(machine), place_(machine),
      highlighter_(new JsonHighlighter(document(), schemaOf(machine.kind()))), popup_(new CompletionPopup(this)) {
    setAccessibleName(tr("Text of %1").arg(toQt(machine.file())));
    setUndoRedoEnabled(false);
    connect(&machine.document(), &Document::changed, this, [this](const Change& change) {
        if (!typesCode_ && !(syncing_ && machine_.isStale()))
            place_.declarationsChanged();
        if (change.find(machine_.file()) && isVisible())
            takeFromDocument();
    });
    connect(&machine, &OpenMachine::problemsChanged, this, &TextView::showProblems);
    connect(this, &QPlainTextEdit::textChanged, this, &TextView::giveToDocument);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &TextView::followCursor, Qt::QueuedConnection);
    connect(popup_, &CompletionPopup::chosen, this, &TextView::insertCompletion);
}

void TextView::addCommands(QWidget* scope, FindBar& findBar) {
    Actions& actions = machine_.studio().actions();
    const auto add = [&](const ActionSpec& spec, std::function<void()> run) {
        return actions.addTo(scope, spec, std::move(run));
    };
    menuActions_ = {
        add({u"cues.definition"_s, tr("Go to Definition"), {}, u"F12"_s, Menu::Cues, 5}, [this] { goToDefinition(); }),
        add({u"cues.uses"_s, tr("Find Uses"), u"search"_s, u"Shift+F12"_s, Menu::Cues, 5}, [this] { findUses(); }),
        add(specOf(Common::Rename), [this] { rename(); }),
        add({u"cues.complete"_s, tr("Complete"), {}, u"Ctrl+Space"_s, Menu::Cues, 5}, [this] { complete(); }),
        add(specOf(Common::Cut), [this] { cut(); }),
        add(specOf(Common::Copy), [this] { copy(); }),
        add(specOf(Common::Paste), [this] { paste(); }),
        add(specOf(Common::SelectAll), [this] { selectAll(); }),
        add(specOf(Common::Find), [&findBar] { findBar.open(false); }),
    };
    const int group = specOf(Common::Find).group;
    add({u"cues.replace"_s, tr("Replace…"), {}, u"Ctrl+H"_s, Menu::Edit, group}, [&findBar] { findBar.open(true); });
    add({u"cues.find_next"_s, tr("Find Next"), {}, u"F3"_s, Menu::Edit, group},
        [&findBar] { findBar.findNext(false); });
    add({u"cues.find_previous"_s, tr("Find Previous"), {}, u"Shift+F3"_s, Menu::Edit, group},
        [&findBar] { findBar.findNext(true); });
    connect(&findBar, &FindBar::replacing, this, [this] { typedUpTo_ = -1; });
}

void TextView::takeFromDocument() {
    const QString before = std::exchange(map_, TextMap(machine_.document().text(machine_.file()))).text();
    if (syncing_ || before == map_.text())
        return;
    const QScopedValueRollback guard(syncing_, true);
    popup_->hide();
    if (before.isEmpty()) {
        setPlainText(map_.text());
        return;
    }
    const TextDifference difference = differenceBetween(before, map_.text());
    QTextCursor cursor(document());
    cursor.setPosition(difference.begin);
    cursor.setPosition(difference.begin + difference.removed, QTextCursor::KeepAnchor);
    cursor.insertText(map_.text().sliced(difference.begin, difference.added));
}

void TextView::giveToDocument() {
    if (syncing_)
        return;
    const QString typed = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    const auto [begin, removed, added] = differenceBetween(map_.text(), typed);
    if (removed == 0 && added == 0)
        return;
    const QString inserted = typed.sliced(begin, added);
    const bool goesOn = std::abs(begin - typedUpTo_) <= 2 && typedUpTo_ >= 0 && added <= 2 && !inserted.contains(u'\n');
    if (!goesOn)
        machine_.document().endMerging();
    typedUpTo_ = begin + added;
    Edit edit(machine_.document(), tr("Typing"), u"cues.typing "_s + toQt(machine_.file()));
    if (!edit.contains(machine_.file()))
        edit.write(machine_.file(), share(Bytes()));
    edit.splice(machine_.file(), {map_.offsetOf(begin), map_.offsetOf(begin + removed)}, map_.encode(inserted));
    {
        const QScopedValueRollback guard(syncing_, true);
        const bool keepsQuotes = !inserted.contains(u'"') && !map_.text().sliced(begin, removed).contains(u'"');
        const QScopedValueRollback code(typesCode_, keepsQuotes && isInCode(begin));
        edit.commit();
        map_ = TextMap(machine_.document().text(machine_.file()));
    }
    // The document may have refused the edit.
    if (map_.text() != typed) {
        const QScopedValueRollback guard(syncing_, true);
        const int position = textCursor().position();
        setPlainText(map_.text());
        reveal({map_.offsetOf(position), 0});
    }
}

bool TextView::isInCode(int position) const {
    const QTextBlock block = document()->findBlock(position);
    const std::vector<JsonToken> tokens =
        highlighter_->scannerAt(block).scan(block.text().first(position - block.position()));
    return !tokens.empty() && tokens.back().kind == JsonToken::Kind::String && !tokens.back().closed &&
           codeKindOf(tokens.back().schema) != CodeKind::None;
}

void TextView::showProblems() {
    if (!isVisible())
        return;
    std::vector<Problem> problems;
    for (const Diagnostic& problem : machine_.problems())
        problems.push_back({map_.positionOf(problem.place.span.begin), map_.positionOf(problem.place.span.end),
                            translated(problem), problem.severity == Severity::Error});
    setProblems(problems);
}

void TextView::followCursor() {
    if (hasFocus() && holdsMachines(machine_.kind()))
        machine_.selectAt(map_.offsetOf(textCursor().position()));
}

void TextView::reveal(Span span) {
    takeFromDocument();
    QTextCursor cursor(document());
    cursor.setPosition(map_.positionOf(span.begin));
    const bool wasInView = viewport()->rect().contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!wasInView)
        centerCursor();
}

bool TextView::event(QEvent* event) {
    // Undo belongs to the game, which has one history for every view.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    if (event->type() == QEvent::Show) {
        takeFromDocument();
        QMetaObject::invokeMethod(this, &TextView::showProblems, Qt::QueuedConnection);
    } else if (event->type() == QEvent::PaletteChange && isVisible()) {
        highlighter_->rehighlight();
    }
    return CodeEdit::event(event);
}

bool TextView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return CodeEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTextCursor cursor = cursorForPosition(help->pos());
    QToolTip::showText(help->globalPos(), helpAt(cursor.position() - (cursorRect(cursor).x() > help->x())), this);
    return true;
}

QString TextView::helpAt(int position) const {
    const QTextBlock block = document()->findBlock(position);
    const bool isPastText = position == block.position() + block.length() - 1;
    QStringList parts;
    for (const Problem& problem : problems())
        if (isPastText ? block.contains(problem.begin) : problem.begin <= position && position < problem.end)
            parts << problem.text.toHtmlEscaped();
    parts << helpOnJson(place_.at(map_.offsetOf(position)), highlighter_->scannerAt(block), block.text(),
                        position - block.position());
    parts.removeAll(QString());
    return parts.isEmpty() ? QString() : u"<p>%1</p>"_s.arg(parts.join(u"</p><p>"_s));
}

void TextView::keyPressEvent(QKeyEvent* event) {
    if (popup_->takeKey(*event))
        return;
    const int length = document()->characterCount();
    CodeEdit::keyPressEvent(event);
    const QChar typed = event->text().isEmpty() ? QChar() : event->text().back();
    // After a space, only a trigger's names are worth offering unasked.
    const QString line = textCursor().block().text().first(textCursor().positionInBlock());
    const bool followsTrigger =
        typed == u' ' && findTrigger(line.section(u'"', -1).chopped(line.endsWith(u' ')).toStdString());
    const bool asks = isNameCharacter(typed) || u"\"'."_s.contains(typed) || (followsTrigger && !line.endsWith(u"\" "));
    const bool goesOn = event->key() == Qt::Key_Backspace && popup_->isVisible();
    if (goesOn || (document()->characterCount() > length && asks))
        complete();
    else if (event->key() != Qt::Key_Shift)
        popup_->hide();
}

void TextView::complete() {
    QTextCursor cursor = textCursor();
    const QTextBlock block = cursor.block();
    Completions completions = completeJson(place_.at(map_.offsetOf(cursor.position())), highlighter_->scannerAt(block),
                                           block.text(), cursor.positionInBlock());
    cursor.setPosition(block.position() + std::min(completions.begin, cursor.positionInBlock()),
                       QTextCursor::KeepAnchor);
    popup_->offer(std::move(completions), cursor.selectedText(), cursorRect(cursor).translated(viewport()->pos()));
}

void TextView::insertCompletion(const Completion& completion, int begin) {
    QTextCursor cursor = textCursor();
    const QString line = cursor.block().text();
    const QString rest = line.sliced(cursor.positionInBlock());
    int replaced = replacedAfterCursor(completion, rest);
    const bool bringsClosingQuote =
        line.first(begin).endsWith(u'"') && (completion.before.endsWith(u'"') || completion.before.contains(u"\": "));
    replaced += bringsClosingQuote && rest.sliced(replaced).startsWith(u'"');
    const int end = cursor.position() + replaced;
    cursor.setPosition(cursor.block().position() + begin);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(completion.before + completion.after);
    cursor.setPosition(cursor.position() - static_cast<int>(completion.after.size()));
    setTextCursor(cursor);
    if (completion.after == u'"' || completion.kind == CodeToken::Kind::Trigger)
        complete();
}

void TextView::mouseReleaseEvent(QMouseEvent* event) {
    popup_->hide();
    CodeEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && !textCursor().hasSelection())
        goToDefinition();
}

void TextView::contextMenuEvent(QContextMenuEvent* event) {
    if (!textCursor().hasSelection() && event->reason() == QContextMenuEvent::Mouse)
        setTextCursor(cursorForPosition(event->pos()));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(menuActions_);
    menu->insertSeparator(menuActions_.value(3));
    menu->popup(event->globalPos());
}

std::optional<Reference> TextView::referenceAtCursor() const {
    std::optional<Reference> reference =
        referenceAt(machine_.document().compilation(), machine_.file(), map_.offsetOf(textCursor().position()));
    if (!reference)
        machine_.studio().showStatus(tr("The cursor is not on the name of anything in this game."));
    return reference;
}

void TextView::goToDefinition() {
    const std::optional<Reference> use = referenceAtCursor();
    if (!use)
        return;
    const auto& references = machine_.document().compilation().references;
    const auto found = std::ranges::find_if(
        references, [&](const Reference& other) { return other.identity == use->identity && other.defines; });
    if (found == references.end())
        findUses();
    else if (found->context == Reference::Context::File)
        machine_.studio().navigation().open(*ItemRef::ofPath(found->file));
    else if (found->file == machine_.file())
        reveal(found->span);
    else
        machine_.studio().navigation().goTo(machine_.document().project().source(found->file)->place(found->span));
}

void TextView::rename() {
    const std::optional<Reference> thing = referenceAtCursor();
    if (!thing)
        return;
    const QString name =
        QInputDialog::getText(this, tr("Rename"), tr("New name:"), QLineEdit::Normal, toQt(thing->name));
    if (!name.trimmed().isEmpty())
        renameAsking(machine_.studio(), *thing, name.trimmed().toStdString());
}

void TextView::findUses() {
    if (const std::optional<Reference> thing = referenceAtCursor())
        machine_.studio().navigation().showUses(toQt(thing->name),
                                                footlight::findUses(machine_.document().compilation(), *thing));
}

} // namespace footlight
