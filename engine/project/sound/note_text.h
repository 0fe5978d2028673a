#pragma once

#include "engine/audio/tune.h"
#include "engine/project/json.h"

/// A voice's notes as a file holds them: a text for each bar, with a word for each step. docs/sound.md has the words.
namespace footlight {

/// "C4" for 60.
std::string nameOfKey(int key);
/// Whether a drum of this name could be told from the other words.
bool isDrumName(std::string_view name);

/// Appends to the pattern's notes. A diagnostic has a span but no file or line.
Result<> readNotes(const Json& bars, const Tune& tune, int voice, Tune::Pattern& pattern);
/// An empty list if the voice has no notes there.
Json notesJson(const Tune& tune, int voice, const Tune::Pattern& pattern);

} // namespace footlight
