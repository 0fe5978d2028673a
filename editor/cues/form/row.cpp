#include "editor/cues/form/row.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/form/action_picker.h"
#include "editor/cues/form/typing_ahead.h"
#include "editor/cues/functions/commands.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/look/theme.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace footlight {

using namespace Qt::StringLiterals;

namespace {

constexpr QKeyCombination makeFunctionKeys = Qt::CTRL | Qt::Key_G;

} // namespace

FormRow::FormRow(MachinePage& page, JsonPath path)
    : SentenceButton(page.machine(), &page), page_(page), path_(std::move(path)) {
    setIndent(18);
}

void FormRow::read() {
    constexpr std::size_t mostActions = 8;
    const CueReader& reader = page_.reader();
    const Json& json = page_.at(path_);
    setSentence(isAction() ? reader.opening(reader.action(json)) : reader.cue(json, mostActions, true));
    setAccessibleName(sentence().text());
}

void FormRow::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        update();
}

void FormRow::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(dragging_ || !isEnabled() ? 0.5 : 1);
    const bool isOpen = page_.focus().isOpen && page_.focus().row == path_;
    paintCard(painter,
              page_.rangeAround(path_).count > 1 ? blend(theme().base, theme().accent, 0.22)
              : running_                         ? blend(theme().base, theme().success, 0.3)
                                                 : theme().base,
              isOpen);
    footlight::icon(u"grip"_s, theme().dimText).paint(&painter, {2, 0, 14, corner().height()});
    if (underMouse() || isOpen)
        footlight::icon(u"close"_s, theme().dimText).paint(&painter, corner().adjusted(2, 0, -5, 0));
}

void FormRow::mousePressEvent(QMouseEvent* event) {
    const bool extends = isAction() && event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->button() == Qt::LeftButton)
        page_.selectRow(path_, extends);
    if (extends)
        return;
    pressedAt_ = event->pos();
    QAbstractButton::mousePressEvent(event);
}

void FormRow::mouseMoveEvent(QMouseEvent* event) {
    if (isDown() && (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        dragging_ = true;
        setDown(false);
        setCursor(Qt::ClosedHandCursor);
    }
    if (dragging_)
        page_.markGap(path_, event->globalPosition().toPoint());
}

void FormRow::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (std::exchange(dragging_, false)) {
        if (const MachinePage::Gap* gap = page_.markGap(path_, event->globalPosition().toPoint()))
            moveTo(gap->list, gap->index);
    } else if (isDown() && corner().contains(event->pos())) {
        remove();
    } else {
        QAbstractButton::mouseReleaseEvent(event);
    }
}

bool FormRow::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        // A click and Shift with an arrow select for themselves, and a menu leaves the selection alone.
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::OtherFocusReason)
            page_.selectRow(path_, false);
    }
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && (key->key() == Qt::Key_Delete || key->key() == Qt::Key_Up || key->key() == Qt::Key_Down ||
                key->keyCombination() == makeFunctionKeys)) {
        event->accept();
        return true;
    }
    return QAbstractButton::event(event);
}

void FormRow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Delete) {
        remove();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        click();
    } else if (key == Qt::Key_Escape && std::exchange(dragging_, false)) {
        page_.markGap(path_, {});
        update();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && event->modifiers() & Qt::AltModifier) {
        shift(key == Qt::Key_Down);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && event->modifiers() & Qt::ShiftModifier && isAction()) {
        extendSelection(key == Qt::Key_Down);
    } else if (isAction() && event->keyCombination() == makeFunctionKeys) {
        makeFunction();
    } else if (isAction() && beginsSearch(*event)) {
        beginSearch(addBelow(), *event);
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

void FormRow::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (isAction()) {
        menu->addAction(footlight::icon(u"add"_s), tr("Add Action Below"), this, [this] { addBelow(); });
        menu->addAction(footlight::icon(u"function"_s),
                        tr("Make a Function") + u'\t' +
                            QKeySequence(makeFunctionKeys).toString(QKeySequence::NativeText),
                        this, &FormRow::makeFunction);
    }
    menu->addAction(footlight::icon(u"raise"_s), tr("Move Up") + u"\tAlt+↑"_s, this, [this] { shift(false); });
    menu->addAction(footlight::icon(u"lower"_s), tr("Move Down") + u"\tAlt+↓"_s, this, [this] { shift(true); });
    menu->addAction(footlight::icon(u"duplicate"_s), tr("Duplicate"), this, &FormRow::duplicate);
    menu->addAction(footlight::icon(u"delete"_s), tr("Delete"), this, &FormRow::remove);
    menu->popup(event->globalPos());
}

SearchPopup& FormRow::addBelow() {
    return pickAction(page_, parentOf(path_) / (*path_.back().index + 1), *this);
}

void FormRow::shift(bool later) {
    const std::size_t index = *path_.back().index;
    if (later ? index + 1 < page_.at(parentOf(path_)).items.size() : index > 0)
        moveTo(parentOf(path_), later ? index + 2 : index - 1);
}

void FormRow::moveTo(const JsonPath& list, std::size_t index) {
    const JsonPath from = parentOf(path_);
    const FormFocus next{list == from ? list / (index - (index > *path_.back().index)) : JsonPath()};
    const bool empties = list != from && page_.at(from).items.size() == 1;
    page_.restructure(
        tr("Change order"),
        [&](Edit& edit) {
            edit.move(page_.machine().file(), path_, list, index);
            // Only a state's own lists keep their paths for certain.
            if (empties && std::ranges::count(actionListKeys, from.back().key) > 0)
                edit.remove(page_.machine().file(), from);
        },
        next);
}

void FormRow::extendSelection(bool later) {
    const JsonPath next = parentOf(path_) / (*path_.back().index + (later ? 1 : -1));
    const QList<FormRow*> rows = page_.findChildren<FormRow*>();
    const auto row = std::ranges::find(rows, next, &FormRow::path);
    if (row == rows.end())
        return;
    page_.selectRow(path_, page_.rangeAround(path_).count > 1);
    page_.selectRow(next, true);
    (*row)->setFocus(Qt::ShortcutFocusReason);
}

void FormRow::makeFunction() {
    const auto [first, count] = page_.rangeAround(path_);
    makeFunctionOf(page_, first, count);
}

void FormRow::duplicate() {
    const std::size_t index = *path_.back().index + 1;
    page_.restructure(tr("Duplicate"),
                      [&](Edit& edit) { edit.insert(page_.machine().file(), parentOf(path_), index, page_.at(path_)); },
                      {parentOf(path_) / index});
}

void FormRow::remove() {
    const MachinePage::Range range = page_.rangeAround(path_);
    const std::size_t index = *range.first.back().index;
    const bool isLast = index + range.count == page_.at(parentOf(path_)).items.size();
    page_.restructure(tr("Delete"),
                      [&](Edit& edit) {
                          for (std::size_t i = 0; i < range.count; ++i)
                              removeFromList(edit, page_.machine().file(), range.first);
                      },
                      {parentOf(path_) / (index - (isLast && index > 0))});
}

} // namespace footlight
