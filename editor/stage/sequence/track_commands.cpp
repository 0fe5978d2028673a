// What the keyboard and the menus do to the rows of tracks.

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/sequence/track_rows.h"

#include <QAction>
#include <QKeyEvent>

namespace footlight {

void TrackRows::addActions() {
    setContextMenuPolicy(Qt::ActionsContextMenu);
    Actions& actions = sequence_.context().studio().actions();
    const auto selected = [this] { return copyKeys(sequence_.savedTracks(), sequence_.selected()); };
    actions.addTo(this, specOf(Common::Cut), [this, selected] {
        copied_ = selected();
        sequence_.removeSelected();
    });
    actions.addTo(this, specOf(Common::Copy), [this, selected] { copied_ = selected(); });
    actions.addTo(this, specOf(Common::Paste), [this] { paste(copied_); });
    actions.addTo(this, specOf(Common::Duplicate), [this, selected] { paste(selected()); });
    actions.addTo(this, specOf(Common::Delete), [this] { sequence_.removeSelected(); });
    actions.addTo(this, specOf(Common::SelectAll), [this] { sequence_.select(keysIn({-1e12, -1e12, 2e12, 2e12})); });
}

QAction* TrackRows::actionFor(const QKeyEvent& event) const {
    const QKeySequence pressed(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key())));
    for (QAction* action : actions()) {
        if (action->shortcuts().contains(pressed))
            return action;
    }
    return nullptr;
}

bool TrackRows::event(QEvent* event) {
    // The stage round it has the same shortcuts, for players.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (actionFor(*key) || key->key() == Qt::Key_Home || key->key() == Qt::Key_End ||
                stepOfKey(key->key()) != Point())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void TrackRows::keyPressEvent(QKeyEvent* event) {
    const Point step = stepOfKey(event->key());
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? toPixel(sequence_.tickRate() + 0.5) : 1;
    if (QAction* action = actionFor(*event)) {
        action->trigger();
    } else if (event->key() == Qt::Key_Escape && drag_) {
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
    sequence_.select({{TrackName::of(tracks[index]), *best}});
    sequence_.seek(*best);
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
