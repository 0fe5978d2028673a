#include "editor/sound/tune/note_sheet.h"

#include "engine/base/limits.h"

#include <QTextStream>

namespace footlight::sound {
namespace {

/// Those of a piano.
constexpr int lowestKey = 21;
constexpr int highestKey = 108;

} // namespace

void NoteSheet::reload() {
    const Notes before = std::exchange(selected_, {});
    const Notes notes = notesOf(session_.pattern(), session_.voiceIndex());
    unselected_.clear();
    for (const Tune::Note& note : notes)
        (std::ranges::count(before, note) > 0 ? selected_ : unselected_).push_back(note);

    keys_.clear();
    for (int drum = 0; session_.playsDrums() && drum < std::ssize(session_.voice()->drums); ++drum)
        keys_.push_back(drum);
    for (int key = 0; session_.voice() && !session_.playsDrums() && key <= Tune::highestKey; ++key) {
        const bool isOffered =
            key >= lowestKey && key <= highestKey && (!session_.isScaleLocked() || isInScale(session_.tune(), key));
        if (isOffered || std::ranges::count(notes, key, &Tune::Note::key) > 0)
            keys_.push_back(key);
    }
    std::ranges::reverse(keys_);
}

void NoteSheet::commit(const QString& label, const QString& mergeKey) {
    const Notes notes = withPlaced(unselected_, selected_);
    session_.editPattern(
        label, [&](Tune::Pattern& pattern) { setNotes(pattern, session_.voiceIndex(), notes); }, mergeKey);
    reload();
}

int NoteSheet::rowOf(int key) const {
    const auto row = std::ranges::lower_bound(keys_, key, std::greater()) - keys_.begin();
    return static_cast<int>(std::min(row, std::ssize(keys_) - 1));
}

std::optional<Tune::Note> NoteSheet::noteAt(QPoint cell) const {
    for (const Notes* notes : {&selected_, &unselected_}) {
        for (const Tune::Note& note : *notes) {
            if (cellsOf(note).contains(cell))
                return note;
        }
    }
    return {};
}

void NoteSheet::select(const QRect& cells) {
    Notes all = std::exchange(unselected_, {});
    std::ranges::move(std::exchange(selected_, {}), std::back_inserter(all));
    for (const Tune::Note& note : all)
        (cellsOf(note).intersects(cells) ? selected_ : unselected_).push_back(note);
}

void NoteSheet::add(int step, int key) {
    select({});
    int length = std::min(newLength(), steps() - step);
    // A new note makes way for the next one of its key.
    for (const Tune::Note& other : unselected_) {
        if (other.key == key && other.step > step)
            length = std::min(length, other.step - step);
    }
    selected_ = {{step, session_.voiceIndex(), key, length}};
}

void NoteSheet::move(Notes notes, QPoint cells) {
    for (const Tune::Note& note : notes) {
        cells.rx() = std::clamp(cells.x(), -note.step, std::max(steps() - note.step - note.length, 0));
        cells.ry() = std::clamp(cells.y(), -rowOf(note.key), bounds().bottom() - rowOf(note.key));
    }
    for (Tune::Note& note : notes) {
        note.step += cells.x();
        note.key = keys_[rowOf(note.key) + cells.y()];
    }
    selected_ = std::move(notes);
}

void NoteSheet::stretch(Notes notes, int moreSteps) {
    if (session_.playsDrums())
        return;
    for (Tune::Note& note : notes)
        length_ = note.length = std::clamp(note.length + moreSteps, 1, std::max(steps() - note.step, note.length));
    selected_ = std::move(notes);
}

void NoteSheet::changeVolume(int percent) {
    for (Tune::Note& note : selected_)
        note.percent = std::clamp(note.percent + percent, 10, 100);
}

QByteArray NoteSheet::copy() const {
    QByteArray text;
    const int first = selected_.empty() ? 0 : std::ranges::min(selected_).step;
    for (const Tune::Note& note : selected_)
        QTextStream(&text, QIODevice::Append)
            << note.step - first << ' ' << note.key << ' ' << note.length << ' ' << note.percent << '\n';
    return text;
}

void NoteSheet::paste(const QByteArray& text, int step) {
    select({});
    const int highest = session_.playsDrums() ? keys_.front() : Tune::highestKey;
    QTextStream in(text);
    for (Tune::Note note{.voice = session_.voiceIndex()};
         (in >> note.step >> note.key >> note.length >> note.percent).status() == QTextStream::Ok;) {
        if (note.step < 0 || note.step >= steps() - step || note.key < 0 || note.key > highest)
            continue;
        note.step += step;
        note.length = std::clamp(note.length, 1, limits::patternBars * session_.tune().stepsInBar());
        note.percent = std::clamp(note.percent, 1, 100);
        selected_.push_back(note);
    }
}

} // namespace footlight::sound
