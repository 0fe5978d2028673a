#pragma once

#include "engine/audio/tune.h"

/// What the tune editor does to a tune.
namespace footlight::sound {

using Notes = std::vector<Tune::Note>;

/// A melody, chords, a bass and drums, with one pattern that has no notes.
Tune emptyTune();
/// The same, with drums and a bass line to play along to.
Tune tuneWithBacking();

bool isInScale(const Tune& tune, int key);
/// The key that lies so many notes of the scale above its root in an octave, of which 4 has middle C.
int keyOfDegree(const Tune& tune, int octave, int degree);
/// With `movesNotes`, each note keeps its place in the scale.
void setScale(Tune& tune, int root, Tune::Scale scale, bool movesNotes);
/// Notes keep their times, as nearly as the steps allow.
Result<> setMetre(Tune& tune, int beats, int steps);

Notes notesOf(const Tune::Pattern& pattern, int voice);
void setNotes(Tune::Pattern& pattern, int voice, const Notes& notes);
/// Notes of one key never overlap, so the others are cut short or dropped where `placed` lie.
Notes withPlaced(Notes others, const Notes& placed);
/// How few bars would hold its notes and markers.
int barsNeeded(const Tune& tune, const Tune::Pattern& pattern);

/// Under its name, or a free one like it.
void addVoice(Tune& tune, Tune::Voice voice);
void removeVoice(Tune& tune, int voice);

/// Gives it a free name, and puts it into the order at `entry`.
void addPattern(Tune& tune, int entry, Tune::Pattern pattern);
void insertEntry(Tune& tune, int entry, int pattern);
/// The pattern goes too if nothing else plays it. One entry must stay.
void removeEntry(Tune& tune, int entry);
void moveEntry(Tune& tune, int from, int to);

} // namespace footlight::sound
