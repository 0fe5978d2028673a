#pragma once

#include "editor/sound/tune/tune_playback.h"

class QKeyEvent;

namespace footlight::sound {

class PianoRoll;

/// Makes the computer's letter keys an instrument. They go by their places, whatever the layout.
class NoteKeys {
public:
    NoteKeys(TuneSession& session, PianoRoll& roll, const TunePlayback& playback)
        : session_(session), roll_(roll), playback_(playback) {}

    /// Whether notes are also written: at the playhead, or else at the cursor, which then moves on.
    void setWriting(bool writing) { writing_ = writing; }

    // Each says whether the key is one of its own.
    bool press(const QKeyEvent& event);
    bool release(const QKeyEvent& event);
    void releaseAll();

private:
    struct Held {
        int key = 0;
        SharedSound sound{};
    };

    std::optional<int> keyFor(const QKeyEvent& event) const;
    void write(int key);

    TuneSession& session_;
    PianoRoll& roll_;
    const TunePlayback& playback_;
    std::map<int, Held> held_; ///< By Qt's key.
    bool writing_ = false;
    bool wroteAtCursor_ = false;
};

} // namespace footlight::sound
