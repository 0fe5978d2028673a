#include "editor/stage/sequence/track_rows.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace footlight {

TrackRows::TrackRows(OpenSequence& sequence, QWidget* parent)
    : QWidget(parent), sequence_(sequence), scrollBar_(new QScrollBar(Qt::Vertical, this)) {
    setAccessibleName(tr("Tracks"));
    setAccessibleDescription(
        tr("Left and Right scrub. With Ctrl, the arrows go from key to key, and with Alt they move "
           "the selected keys. Space plays."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(titleWidth * 2, rulerHeight + 3 * rowHeight);
    scrollBar_->setAccessibleName(tr("Tracks"));
    scrollBar_->setSingleStep(rowHeight);
    connect(scrollBar_, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&sequence, &OpenSequence::changed, this, &TrackRows::follow);
    connect(&sequence, &OpenSequence::openedOrClosed, this, [this] {
        fitting_ = true;
        follow();
    });
    connect(&sequence.context().document(), &Document::changed, this, [this] { drag_.reset(); });
    addActions();
}

void TrackRows::follow() {
    if (fitting_ && (!drag_ || drag_->kind == Drag::Kind::Band)) {
        firstShown_ = 0;
        // There is room past the end, where a key makes it longer.
        ticksShown_ = std::max(10.0, 1.1 * std::max(sequence_.length(), sequence_.tick()));
    }
    const int room = height() - rulerHeight;
    scrollBar_->setRange(0, std::max(0, static_cast<int>(sequence_.tracks().items.size()) * rowHeight - room));
    scrollBar_->setPageStep(room);
    scrollBar_->setVisible(scrollBar_->maximum() > 0);
    // A key that has just been made may be in a new row, out of sight.
    const KeyNames& selected = sequence_.selected();
    if (!selected.empty() && selected != shownSelection_ && findKey(sequence_.tracks(), *selected.begin())) {
        shownSelection_ = selected;
        if (!drag_ && selected.begin()->track == selected.rbegin()->track)
            showRowOf(selected.begin()->track);
    }
    update();
}

void TrackRows::showRowOf(const TrackName& track) {
    const Json& tracks = sequence_.tracks();
    const int top = static_cast<int>(&findTrack(tracks, track) - tracks.items.data()) * rowHeight;
    scrollBar_->setValue(std::min(std::max(scrollBar_->value(), top + rowHeight - scrollBar_->pageStep()), top));
}

void TrackRows::resizeEvent(QResizeEvent*) {
    const int side = scrollBar_->sizeHint().width();
    scrollBar_->setGeometry(width() - side, rulerHeight, side, height() - rulerHeight);
    follow();
}

double TrackRows::pixelsPerTick() const {
    return std::max(1.0, width() - titleWidth - 3 * reach) / ticksShown_;
}

double TrackRows::xOf(double tick) const {
    return titleWidth + reach + (tick - firstShown_) * pixelsPerTick();
}

int TrackRows::tickAt(double x) const {
    return std::max(0, toPixel(firstShown_ + (x - titleWidth - reach) / pixelsPerTick() + 0.5));
}

double TrackRows::yOf(std::size_t track) const {
    return rulerHeight + (static_cast<double>(track) + 0.5) * rowHeight - scrollBar_->value();
}

std::optional<QPointF> TrackRows::stretchHandle() const {
    const auto [first, last] = spanOf(sequence_.selected());
    return first == last ? std::nullopt : std::optional(QPointF(xOf(last), rulerHeight - 4));
}

KeyNames TrackRows::keysIn(const QRectF& area) const {
    KeyNames found;
    for (std::size_t row = 0; const Json& track : sequence_.tracks().items) {
        const double y = yOf(row++);
        for (const Json& key : TrackView(track).keys()) {
            const QRectF extent(QPointF(xOf(tickOfKey(key)) - reach, y - rowHeight / 2.0),
                                QPointF(xOf(TrackView(track).endOf(key)) + reach, y + rowHeight / 2.0));
            if (key && extent.intersects(area.adjusted(0, 0, 0.01, 0.01)))
                found.insert({TrackName::of(track), tickOfKey(key)});
        }
    }
    return found;
}

std::optional<TrackRows::Drag> TrackRows::dragAt(QPointF position) const {
    using enum Drag::Kind;
    if (position.x() < titleWidth)
        return std::nullopt;
    if (const auto handle = stretchHandle(); handle && (position - *handle).manhattanLength() <= reach)
        return Drag{.kind = Stretch, .from = position, .keys = sequence_.selected()};
    if (position.y() < rulerHeight)
        return Drag{Scrub, position};
    const KeyNames under = keysIn({position, position});
    if (under.empty())
        return Drag{Band, position};
    const auto away = [&](int tick) { return std::abs(xOf(tick) - position.x()); };
    const KeyName key = std::ranges::min(under, {}, [&](const KeyName& one) { return away(one.tick); });
    const int end = TrackView(findTrack(sequence_.tracks(), key.track)).endOf(findKey(sequence_.tracks(), key));
    return Drag{.kind = away(end) < std::min(reach, away(key.tick)) ? Lengthen : Move, .from = position, .keys = {key}};
}

void TrackRows::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const bool adds = event->modifiers().testFlag(Qt::ShiftModifier);
    std::optional<Drag> drag = dragAt(event->position());
    if (!drag) {
        // A track's title selects all of its keys.
        const KeyNames keys =
            event->position().y() < rulerHeight ? KeyNames() : keysIn({-1e12, event->position().y(), 2e12, 0});
        sequence_.select(keys);
        if (!keys.empty())
            sequence_.selectPlayerOf(keys.begin()->track);
    } else if (drag->kind == Drag::Kind::Band) {
        drag->keys = adds ? sequence_.selected() : KeyNames();
    } else if (drag->kind == Drag::Kind::Move || drag->kind == Drag::Kind::Lengthen) {
        if (drag->kind == Drag::Kind::Move && (adds || sequence_.selected().contains(*drag->keys.begin())))
            drag->keys.insert(sequence_.selected().begin(), sequence_.selected().end());
        sequence_.select(drag->keys);
    }
    drag_ = drag;
    if (drag && drag->kind == Drag::Kind::Scrub)
        mouseMoveEvent(event);
}

Json TrackRows::draggedTracks(bool copies, KeyNames& keys) const {
    Json tracks = sequence_.savedTracks();
    const auto [first, last] = spanOf(drag_->keys);
    const int pointed = tickAt(drag_->to.x());
    if (drag_->kind == Drag::Kind::Lengthen) {
        keys = drag_->keys;
        needKey(tracks, *keys.begin()).set(sequence_keys::ticks, Json::ofNumber(std::max(1, pointed - first)));
        return tracks;
    }
    const Json moved = copyKeys(tracks, drag_->keys);
    if (!copies)
        removeKeys(tracks, drag_->keys);
    if (drag_->kind == Drag::Kind::Stretch) {
        keys = pasteKeys(tracks, moved, first, first, 1.0 * std::max(1, pointed - first) / (last - first));
        return tracks;
    }
    const int to = std::max(0, first + toPixel((drag_->to.x() - drag_->from.x()) / pixelsPerTick() + 0.5));
    keys =
        pasteKeys(tracks, moved, first, std::abs(xOf(to) - xOf(sequence_.tick())) < reach / 2 ? sequence_.tick() : to);
    return tracks;
}

void TrackRows::mouseMoveEvent(QMouseEvent* event) {
    using enum Drag::Kind;
    if (!drag_) {
        const std::optional<Drag> drag = dragAt(event->position());
        setCursor(drag && (drag->kind == Stretch || drag->kind == Lengthen) ? Qt::SizeHorCursor : Qt::ArrowCursor);
        return;
    }
    drag_->to = event->position();
    drag_->hasMoved |= (drag_->to - drag_->from).manhattanLength() >= reach / 2;
    if (drag_->kind == Scrub) {
        // It clings to keys and whole seconds, or a key that was meant to change would get a neighbour.
        const int pointed = tickAt(drag_->to.x());
        const double rate = sequence_.tickRate();
        int tick = toPixel(std::round(pointed / rate) * rate + 0.5);
        const auto away = [&](int other) { return std::abs(xOf(other) - drag_->to.x()); };
        for (const KeyName& key : keysIn({drag_->to.x(), -1e12, 0, 2e12}))
            tick = away(key.tick) < reach / 2 ? key.tick : tick;
        sequence_.seek(away(tick) < reach / 2 ? tick : pointed);
    } else if (drag_->hasMoved && drag_->kind == Band) {
        KeyNames keys = keysIn(QRectF(drag_->from, drag_->to).normalized());
        keys.insert(drag_->keys.begin(), drag_->keys.end());
        sequence_.select(keys);
    } else if (KeyNames keys; drag_->hasMoved) {
        sequence_.showDraft(draggedTracks(event->modifiers().testFlag(Qt::ControlModifier), keys));
        sequence_.select(keys);
    }
}

void TrackRows::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != Qt::LeftButton)
        return;
    mouseMoveEvent(event);
    const Drag drag = *std::exchange(drag_, {});
    if (drag.kind == Drag::Kind::Band && !drag.hasMoved) {
        sequence_.select(drag.keys);
        sequence_.seek(tickAt(drag.to.x()));
    } else if (drag.kind != Drag::Kind::Band && drag.kind != Drag::Kind::Scrub && drag.hasMoved) {
        sequence_.commit(tr("Move keys"), Json(sequence_.tracks()));
    } else if (drag.kind == Drag::Kind::Move && !event->modifiers()) {
        const std::optional<Drag> clicked = dragAt(drag.from);
        sequence_.select(clicked ? clicked->keys : KeyNames());
        if (clicked && !clicked->keys.empty())
            sequence_.selectPlayerOf(clicked->keys.begin()->track);
    }
    follow();
}

void TrackRows::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<Drag> drag = dragAt(event->position()); drag && drag->kind == Drag::Kind::Move)
        sequence_.seek(drag->keys.begin()->tick);
    else
        mousePressEvent(event);
}

void TrackRows::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    const double x = event->position().x();
    if (x < titleWidth) {
        scrollBar_->setValue(scrollBar_->value() - turn.y() / 4);
    } else if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        firstShown_ = std::max(0.0, firstShown_ - (turn.x() + turn.y()) / pixelsPerTick() / 2);
        fitting_ = false;
    } else {
        const int anchor = tickAt(x);
        ticksShown_ =
            std::clamp(ticksShown_ / std::pow(1.3, turn.y() / 120.0), 10.0, 4.0 * std::max(600, sequence_.length()));
        firstShown_ = std::max(0.0, anchor - (x - titleWidth - reach) / pixelsPerTick());
        fitting_ = false;
    }
    update();
}

} // namespace footlight
