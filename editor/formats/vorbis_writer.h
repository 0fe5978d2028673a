#pragma once

#include "engine/audio/audio_file.h"

namespace footlight::importing {

/// Ogg Vorbis, with the loop as the comments LOOPSTART and LOOPLENGTH, which libsndfile has no way to write.
Result<Bytes> encodeVorbis(const Pcm& pcm, std::optional<FrameRange> loop);

} // namespace footlight::importing
