#pragma once

#include "engine/audio/audio_file.h"

namespace footlight::importing {

/// Puts sounds one after another, at the highest rate and with the most channels that any of them has.
Result<Pcm> joinSounds(std::vector<Pcm> parts);

} // namespace footlight::importing
