#include "editor/sound/tune/piano_roll.h"

#include <QScrollBar>

namespace footlight::sound {
namespace {

constexpr double narrowestBeat = 44;
constexpr double mostZoom = 8;

QPoint within(const QRect& bounds, QPoint cell) {
    return {std::max(std::min(cell.x(), bounds.right()), 0), std::max(std::min(cell.y(), bounds.bottom()), 0)};
}

/// The middle of what the voice plays in this pattern, or else anywhere.
int middleKeyOf(const TuneSession& session) {
    constexpr int aboveMiddleC = 72;
    Notes notes = notesOf(session.pattern(), session.voiceIndex());
    for (const Tune::Pattern& pattern : session.tune().patterns) {
        if (notes.empty())
            notes = notesOf(pattern, session.voiceIndex());
    }
    if (notes.empty())
        return session.voice() && session.voice()->name.find("bass") != std::string::npos ? aboveMiddleC - 24
                                                                                          : aboveMiddleC;
    const auto [lowest, highest] = std::ranges::minmax(notes, {}, &Tune::Note::key);
    return (lowest.key + highest.key) / 2;
}

} // namespace

PianoRoll::PianoRoll(TuneSession& session) : session_(session), sheet_(session) {
    setAccessibleName(tr("Piano roll"));
    setAccessibleDescription(tr("The arrows move the cursor, and Enter adds or removes a note."));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    connect(&session, &TuneSession::changed, this, &PianoRoll::follow);
    follow();
}

RollLayout PianoRoll::rollLayout() const {
    const QRect grid = viewport()->rect().adjusted(RollLayout::namesWidth, RollLayout::rulerHeight, 0, 0);
    const double fitting = std::max((grid.width() - 1.0) / sheet_.steps(), narrowestBeat / session_.tune().steps);
    return {grid,
            fitting * zoom_,
            fontMetrics().height() + (session_.playsDrums() ? 14 : 2),
            {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
}

int PianoRoll::cursorKey() const {
    return marks_.cursor.y() < std::ssize(sheet_.keys()) ? sheet_.keys()[marks_.cursor.y()] : 0;
}

void PianoRoll::follow() {
    const int key = cursorKey();
    const std::size_t rows = sheet_.keys().size();
    const int rowBefore = marks_.cursor.y();
    drag_.reset();
    sheet_.reload();
    marks_.cursor = within(sheet_.bounds(), {marks_.cursor.x(), sheet_.rowOf(key)});
    placed_ &= std::exchange(shownVoice_, session_.voiceIndex()) == session_.voiceIndex();
    const int scrolled = verticalScrollBar()->value();
    const bool keepsPlace = placed_ && rows != sheet_.keys().size();
    layOut();
    // Rows come and go with the scale, and the cursor's stays where it is.
    if (keepsPlace)
        verticalScrollBar()->setValue(scrolled + (marks_.cursor.y() - rowBefore) * rollLayout().rowHeight);
}

void PianoRoll::layOut() {
    const RollLayout layout = rollLayout();
    const QSize size = layout.rectOf(sheet_.bounds()).size();
    horizontalScrollBar()->setRange(0, size.width() - layout.grid.width());
    horizontalScrollBar()->setPageStep(layout.grid.width());
    verticalScrollBar()->setRange(0, size.height() - layout.grid.height());
    verticalScrollBar()->setPageStep(layout.grid.height());
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(layout.rowHeight);
    if (!placed_) {
        marks_.cursor = within(sheet_.bounds(), {0, sheet_.rowOf(session_.playsDrums() ? 0 : middleKeyOf(session_))});
        verticalScrollBar()->setValue(marks_.cursor.y() * layout.rowHeight - layout.grid.height() / 2);
    }
    viewport()->update();
}

void PianoRoll::moveCursor(QPoint cell) {
    placed_ = true;
    marks_.cursor = within(sheet_.bounds(), cell);
    const RollLayout layout = rollLayout();
    const QRect place = layout.rectOf({marks_.cursor, QSize(1, 1)});
    const QRect grid = layout.grid;
    horizontalScrollBar()->setValue(layout.scroll.x() + std::min(place.left() - grid.left(), 0) +
                                    std::max(place.right() - grid.right(), 0));
    verticalScrollBar()->setValue(layout.scroll.y() + std::min(place.top() - grid.top(), 0) +
                                  std::max(place.bottom() - grid.bottom(), 0));
    viewport()->update();
}

void PianoRoll::commit(const QString& label, const QString& mergeKey) {
    placed_ = true;
    sheet_.commit(label, mergeKey);
    viewport()->update();
}

void PianoRoll::zoom(double factor, int x) {
    const RollLayout before = rollLayout();
    const double step = (x - before.xOf(0)) / before.stepWidth;
    placed_ = true;
    zoom_ = std::clamp(zoom_ * factor, 1.0, mostZoom);
    layOut();
    horizontalScrollBar()->setValue(qRound(step * rollLayout().stepWidth) - (x - before.grid.left()));
}

void PianoRoll::setPlayhead(std::optional<double> step) {
    if (std::exchange(marks_.playhead, step) != step)
        viewport()->update();
}

void PianoRoll::showKeyHeld(int key, bool held) {
    if (held)
        marks_.heldKeys.insert(key);
    else
        marks_.heldKeys.erase(key);
    viewport()->update();
}

void PianoRoll::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    marks_.hasFocus = hasFocus();
    paintRoll(painter, session_, sheet_, rollLayout(), marks_);
}

void PianoRoll::resizeEvent(QResizeEvent*) {
    layOut();
}

void PianoRoll::wheelEvent(QWheelEvent* event) {
    placed_ = true;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::exp2(event->angleDelta().y() / 360.0), qRound(event->position().x()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

bool PianoRoll::isOnEnd(QPoint place) const {
    const std::optional<Tune::Note> note = sheet_.noteAt(rollLayout().cellAt(place));
    if (!note || session_.playsDrums())
        return false;
    const QRect shown = rollLayout().rectOf(sheet_.cellsOf(*note));
    return shown.right() - place.x() < std::min(8, shown.width() / 3);
}

void PianoRoll::mousePressEvent(QMouseEvent* event) {
    const RollLayout layout = rollLayout();
    const QPoint cell = layout.cellAt(event->pos());
    if (drag_ || sheet_.keys().empty())
        return;
    if (event->pos().y() < layout.grid.top()) {
        moveCursor({cell.x(), marks_.cursor.y()});
        if (event->type() == QEvent::MouseButtonDblClick || event->button() == Qt::RightButton)
            emit markerRequested(marks_.cursor.x());
    } else if (event->pos().x() < layout.grid.left()) {
        moveCursor({marks_.cursor.x(), cell.y()});
        session_.tryNote(cursorKey(), session_.tune().steps);
    } else if (event->button() == Qt::RightButton) {
        placed_ = true;
        drag_ = {Drag::Kind::Erase, cell, cell};
        dragTo(cell);
    } else if (event->button() == Qt::LeftButton && sheet_.bounds().contains(cell)) {
        placed_ = true;
        marks_.cursor = cell;
        const Drag::Kind kind = beginWithLeftButton(*event, cell);
        drag_ = {kind, cell, cell, sheet_.selected()};
        viewport()->update();
    }
}

PianoRoll::Drag::Kind PianoRoll::beginWithLeftButton(const QMouseEvent& event, QPoint cell) {
    const std::optional<Tune::Note> note = sheet_.noteAt(cell);
    const bool selects = event.modifiers().testFlag(Qt::ShiftModifier);
    if (selects || !note || std::ranges::count(sheet_.selected(), *note) == 0)
        sheet_.select({cell, cell});
    if (selects)
        return Drag::Kind::Select;
    if (!note)
        sheet_.add(cell.x(), cursorKey());
    hearSelection();
    return !note ? Drag::Kind::Add : isOnEnd(event.pos()) ? Drag::Kind::Stretch : Drag::Kind::Move;
}

void PianoRoll::mouseMoveEvent(QMouseEvent* event) {
    const QPoint cell = rollLayout().cellAt(event->pos());
    if (!drag_)
        viewport()->setCursor(isOnEnd(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    else if (cell != drag_->reached)
        dragTo(cell);
}

void PianoRoll::dragTo(QPoint cell) {
    const QPoint before = std::exchange(drag_->reached, cell);
    const QPoint way = cell - drag_->from;
    switch (drag_->kind) {
    case Drag::Kind::Move:
        sheet_.move(drag_->notes, way);
        if (cell.y() != before.y())
            hearSelection();
        break;
    case Drag::Kind::Stretch: sheet_.stretch(drag_->notes, way.x()); break;
    case Drag::Kind::Add:
        if (cell.x() != before.x())
            sheet_.stretch(drag_->notes, way.x() + 1 - drag_->notes[0].length);
        break;
    case Drag::Kind::Erase:
        sheet_.select(QRect::span(before, cell));
        sheet_.removeSelected();
        break;
    case Drag::Kind::Select:
        marks_.marquee = QRect::span(drag_->from, cell);
        sheet_.select(*marks_.marquee);
        break;
    }
    viewport()->update();
}

void PianoRoll::mouseReleaseEvent(QMouseEvent*) {
    if (!drag_)
        return;
    const Drag::Kind kind = std::exchange(drag_, std::nullopt)->kind;
    marks_.marquee.reset();
    commit(kind == Drag::Kind::Add     ? tr("Add a note")
           : kind == Drag::Kind::Erase ? tr("Remove notes")
                                       : tr("Change notes"));
}

void PianoRoll::hearSelection() {
    constexpr std::size_t mostHeard = 4;
    for (const Tune::Note& note :
         std::span(sheet_.selected()).first(sheet_.selected().size() <= mostHeard ? sheet_.selected().size() : 1))
        session_.tryNote(note.key, std::min(note.length, session_.tune().steps));
}

void PianoRoll::toggleAtCursor() {
    sheet_.select({marks_.cursor, QSize(1, 1)});
    const bool adds = sheet_.selected().empty();
    if (adds)
        sheet_.add(marks_.cursor.x(), cursorKey());
    else
        sheet_.removeSelected();
    hearSelection();
    commit(adds ? tr("Add a note") : tr("Remove notes"));
}

void PianoRoll::pressArrow(QPoint way, Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ControlModifier)) {
        sheet_.stretch(sheet_.selected(), way.x());
        sheet_.changeVolume(-10 * way.y());
        commit(tr("Change notes"), "keys");
        return;
    }
    moveCursor(marks_.cursor + way);
    if (!modifiers.testFlag(Qt::ShiftModifier)) {
        sheet_.select({marks_.cursor, QSize(1, 1)});
        return;
    }
    sheet_.move(sheet_.selected(), way);
    hearSelection();
    commit(tr("Change notes"), "keys");
}

void PianoRoll::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && drag_) {
        marks_.marquee.reset();
        follow();
    }
    if (drag_ || sheet_.keys().empty()) {
        event->ignore();
        return;
    }
    const auto octaveAway = [&](int way) {
        return QPoint(0, sheet_.rowOf(cursorKey() + 12 * way) - marks_.cursor.y());
    };
    switch (event->key()) {
    case Qt::Key_Left: pressArrow({-1, 0}, event->modifiers()); break;
    case Qt::Key_Right: pressArrow({1, 0}, event->modifiers()); break;
    case Qt::Key_Up: pressArrow({0, -1}, event->modifiers()); break;
    case Qt::Key_Down: pressArrow({0, 1}, event->modifiers()); break;
    case Qt::Key_PageUp: pressArrow(octaveAway(1), event->modifiers() & Qt::ShiftModifier); break;
    case Qt::Key_PageDown: pressArrow(octaveAway(-1), event->modifiers() & Qt::ShiftModifier); break;
    case Qt::Key_Home: pressArrow({-marks_.cursor.x(), 0}, {}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: toggleAtCursor(); break;
    default: event->ignore();
    }
}

} // namespace footlight::sound
