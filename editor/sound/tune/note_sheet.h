#pragma once

#include "editor/sound/tune/tune_session.h"

#include <QRect>

namespace footlight::sound {

/// The notes of one voice in one pattern, in cells of a step and a row, with some of them selected.
/// Changes stay here, as a drag needs, until `commit`.
class NoteSheet {
public:
    explicit NoteSheet(TuneSession& session) : session_(session) {}

    /// Takes the session's notes. Those that were selected stay so.
    void reload();
    void commit(const QString& label, const QString& mergeKey = {});

    int steps() const { return session_.tune().stepsIn(session_.pattern()); }
    /// From the top. With the scale locked, other keys have a row only while a note uses them.
    const std::vector<int>& keys() const { return keys_; }
    /// The nearest row, for a key that has none.
    int rowOf(int key) const;
    QRect cellsOf(const Tune::Note& note) const { return {note.step, rowOf(note.key), note.length, 1}; }
    QRect bounds() const { return {0, 0, steps(), static_cast<int>(keys_.size())}; }

    const Notes& selected() const { return selected_; }
    const Notes& unselected() const { return unselected_; }
    std::optional<Tune::Note> noteAt(QPoint cell) const;

    /// Those that touch these cells, and no others.
    void select(const QRect& cells);
    /// It becomes the selection. It is as long as the last note that was given a length.
    void add(int step, int key);
    void removeSelected() { selected_.clear(); }
    /// The selection becomes these notes, moved as far as the sheet allows.
    void move(Notes notes, QPoint cells);
    void stretch(Notes notes, int moreSteps);
    void changeVolume(int percent);
    int newLength() const { return session_.playsDrums() ? 1 : length_.value_or((session_.tune().steps + 1) / 2); }

    /// As text, from the first selected note on.
    QByteArray copy() const;
    /// What does not fit the pattern or the voice is left out. The rest becomes the selection.
    void paste(const QByteArray& text, int step);

private:
    TuneSession& session_;
    std::vector<int> keys_;
    Notes selected_;
    Notes unselected_;
    std::optional<int> length_;
};

} // namespace footlight::sound
