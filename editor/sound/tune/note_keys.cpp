#include "editor/sound/tune/note_keys.h"

#include "editor/sound/tune/piano_roll.h"
#include "editor/ui/values/key_editor.h"

namespace footlight::sound {
namespace {

constexpr double longestHeldSeconds = 8;
/// With the scale locked, each row goes up it, an octave above the row below.
constexpr std::array<std::string_view, 3> scaleRows{"zxcvbnm", "asdfghjkl", "qwertyuiop"};
/// Otherwise there are two pianos, each with its black keys in the row above.
constexpr std::array<std::string_view, 2> pianoRows{"zsxdcvgbhnjm", "q2w3er5t6y7ui9o0p"};

} // namespace

std::optional<int> NoteKeys::keyFor(const QKeyEvent& event) const {
    const Key pressed = keyOf(event);
    const std::string_view name = pressed == Key::None ? "" : nameOf(pressed);
    if (name.size() != 1 || (event.modifiers() & ~Qt::ShiftModifier) || !session_.voice())
        return {};
    const bool followsScale =
        session_.playsDrums() || (session_.isScaleLocked() && session_.tune().scale != Tune::Scale::Chromatic);
    const std::span<const std::string_view> rows =
        followsScale ? std::span<const std::string_view>(scaleRows) : pianoRows;
    for (int row = 0; row < std::ssize(rows); ++row) {
        const auto place = static_cast<int>(rows[row].find(name));
        if (place < 0)
            continue;
        if (session_.playsDrums())
            return place < std::ssize(session_.voice()->drums) ? std::optional(place) : std::nullopt;
        const int octave =
            std::clamp((roll_.cursorKey() - (followsScale ? session_.tune().root : 0)) / 12 - 2 + row, 0, 8);
        return std::min(followsScale ? keyOfDegree(session_.tune(), octave, place) : 12 * (octave + 1) + place,
                        Tune::highestKey);
    }
    return {};
}

bool NoteKeys::press(const QKeyEvent& event) {
    const std::optional<int> key = keyFor(event);
    if (!key || event.isAutoRepeat() || held_.contains(event.key()))
        return key.has_value();
    const SharedSound sound =
        session_.tryNote(*key, static_cast<int>(longestHeldSeconds / session_.tune().stepSeconds()));
    held_[event.key()] = {*key, session_.playsDrums() ? nullptr : sound};
    roll_.showKeyHeld(*key, true);
    if (writing_)
        write(*key);
    return true;
}

void NoteKeys::write(int key) {
    NoteSheet& sheet = roll_.sheet();
    int step = roll_.cursorCell().x();
    if (const std::optional<TunePlayback::Place> place = playback_.place()) {
        if (place->entry != session_.entry())
            session_.showEntry(place->entry);
        step = qRound(place->step) % sheet.steps();
    } else {
        wroteAtCursor_ = true;
    }
    sheet.add(step, key);
    roll_.commit(PianoRoll::tr("Add a note"));
}

bool NoteKeys::release(const QKeyEvent& event) {
    const auto held = event.isAutoRepeat() ? held_.end() : held_.find(event.key());
    if (held == held_.end())
        return false;
    session_.sound.audition.endNote(held->second.sound);
    roll_.showKeyHeld(held->second.key, false);
    held_.erase(held);
    // Keys that were down together make a chord.
    if (held_.empty() && std::exchange(wroteAtCursor_, false))
        roll_.moveCursor(roll_.cursorCell() + QPoint(roll_.sheet().newLength(), 0));
    return true;
}

void NoteKeys::releaseAll() {
    for (const auto& [code, held] : std::exchange(held_, {})) {
        session_.sound.audition.endNote(held.sound);
        roll_.showKeyHeld(held.key, false);
    }
}

} // namespace footlight::sound
