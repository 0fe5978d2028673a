#pragma once

#include "engine/audio/audio_file.h"

namespace footlight::importing {

/// Decodes MPEG audio to its last frame. There is a part for each change of rate or channels, as in files that were
/// joined end to end, and none if this is no MPEG audio.
Result<std::vector<Pcm>> readMp3(ByteView file);

} // namespace footlight::importing
