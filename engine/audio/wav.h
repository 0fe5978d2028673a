#pragma once

#include "engine/audio/sound.h"

/// RIFF WAV, of whole, floating-point, A-law or mu-law samples.
namespace footlight::wav {

bool isWav(ByteView start);
Result<Pcm> decode(ByteView file);
Bytes encode(const Pcm& pcm);

} // namespace footlight::wav
