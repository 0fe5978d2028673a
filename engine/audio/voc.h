#pragma once

#include "engine/audio/audio_file.h"

/// Creative Voice files.
namespace footlight::voc {

bool isVoc(ByteView start);
/// Silences and repeats are written out, an endless repeat once. All takes the first sound's rate and channels.
Result<Pcm> decode(ByteView file);
Bytes encode(const Pcm& pcm);

} // namespace footlight::voc
