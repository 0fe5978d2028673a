#pragma once

#include "engine/audio/sound.h"

/// RIFF WAV, of whole, floating-point, A-law or mu-law samples.
namespace footlight::wav {

/// The content of the two chunks that make the sound.
struct Chunks {
    ByteView format{};
    ByteView data{};
    bool lengthWritten = true;
};

bool isWav(ByteView start);
Result<Chunks> findChunks(ByteView file);
Bytes assemble(const Chunks& chunks);
Result<Pcm> decode(ByteView file);
Bytes encode(const Pcm& pcm);

} // namespace footlight::wav
