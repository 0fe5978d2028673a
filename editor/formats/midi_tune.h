#pragma once

#include "editor/formats/midi_file.h"
#include "engine/audio/tune.h"

namespace footlight::midi {

/// Each channel becomes a voice with the nearest stock instrument. A tune has one tempo, so notes keep their times,
/// on the coarsest grid that holds them.
Result<Tune> toTune(const Song& song);

} // namespace footlight::midi
