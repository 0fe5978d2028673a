#include "editor/stage/sequence/track_rows.h"

#include "editor/stage/canvas/stage_geometry.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace footlight {
namespace {

std::pair<int, int> spanOf(const KeyNames& keys) {
    const auto [first, last] = std::ranges::minmax_element(keys, {}, &KeyName::tick);
    return keys.empty() ? std::pair(0, 0) : std::pair(first->tick, last->tick);
}

} // namespace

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

void TrackRows::addActions() {
    setContextMenuPolicy(Qt::ActionsContextMenu);
    Actions& actions = sequence_.context().studio().actions();
    const auto selected = [this] { return copyKeys(sequence_.savedTracks(), sequence_.selected()); };
    actions.addTo(this, specOf(Common::Cut), [this, selected] {
        copied_ = selected();
        deleteSelected();
    });
    actions.addTo(this, specOf(Common::Copy), [this, selected] { copied_ = selected(); });
    actions.addTo(this, specOf(Common::Paste), [this] { paste(copied_); });
    actions.addTo(this, specOf(Common::Duplicate), [this, selected] { paste(selected()); });
    actions.addTo(this, specOf(Common::Delete), [this] { deleteSelected(); });
    actions.addTo(this, specOf(Common::SelectAll), [this] { sequence_.select(keysIn({-1e12, -1e12, 2e12, 2e12})); });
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
    update();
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
        sequence_.select(keysIn({-1e12, event->position().y(), 2e12, 0}));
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

void TrackRows::keyPressEvent(QKeyEvent* event) {
    const Point step = stepOfKey(event->key());
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? toPixel(sequence_.tickRate() + 0.5) : 1;
    if (event->key() == Qt::Key_Escape && drag_) {
        const KeyNames keys = std::exchange(drag_, {})->keys;
        sequence_.showDraft({});
        sequence_.select(keys);
    } else if (event->key() == Qt::Key_Space) {
        sequence_.isPlaying() ? sequence_.pause() : sequence_.play();
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        sequence_.seek(event->key() == Qt::Key_Home ? 0 : sequence_.length());
    } else if (step == Point()) {
        event->ignore();
    } else if (step.y != 0 || event->modifiers().testFlag(Qt::ControlModifier)) {
        selectNeighbour(step);
    } else if (event->modifiers().testFlag(Qt::AltModifier)) {
        shiftSelected(step.x * stride);
    } else {
        sequence_.seek(sequence_.tick() + step.x * stride);
    }
}

void TrackRows::shiftSelected(int ticks) {
    Json tracks = sequence_.savedTracks();
    const Json moved = copyKeys(tracks, sequence_.selected());
    const int first = spanOf(sequence_.selected()).first;
    removeKeys(tracks, sequence_.selected());
    const KeyNames keys = pasteKeys(tracks, moved, first, std::max(0, first + ticks));
    sequence_.commit(tr("Move keys"), tracks);
    sequence_.select(keys);
}

void TrackRows::selectNeighbour(Point step) {
    const JsonItems& tracks = sequence_.tracks().items;
    if (tracks.empty())
        return;
    const KeyName from =
        sequence_.selected().empty() ? KeyName{TrackName::of(tracks[0]), -1} : *sequence_.selected().begin();
    const std::ptrdiff_t row = &findTrack(sequence_.tracks(), from.track) - tracks.data() + step.y;
    const auto index = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(row, 0, std::ssize(tracks) - 1));
    std::optional<int> best;
    for (const Json& key : TrackView(tracks[index]).keys()) {
        const int away = tickOfKey(key) - from.tick;
        if ((step.x == 0 || away * step.x > 0) && (!best || std::abs(away) < std::abs(*best - from.tick)))
            best = tickOfKey(key);
    }
    if (!best)
        return;
    const int top = static_cast<int>(index) * rowHeight;
    scrollBar_->setValue(std::clamp(scrollBar_->value(), top + rowHeight - scrollBar_->pageStep(), top));
    sequence_.select({{TrackName::of(tracks[index]), *best}});
    sequence_.seek(*best);
}

void TrackRows::deleteSelected() {
    Json tracks = sequence_.savedTracks();
    removeKeys(tracks, sequence_.selected());
    sequence_.commit(tr("Delete keys"), tracks);
}

void TrackRows::paste(const Json& copied) {
    int first = INT_MAX;
    for (const Json& track : copied.items) {
        for (const Json& key : TrackView(track).keys())
            first = std::min(first, tickOfKey(key));
    }
    Json tracks = sequence_.savedTracks();
    const KeyNames keys = pasteKeys(tracks, copied, first, sequence_.tick());
    sequence_.commit(tr("Paste keys"), tracks);
    sequence_.select(keys);
}

} // namespace footlight
