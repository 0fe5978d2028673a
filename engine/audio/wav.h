#pragma once

#include "engine/audio/audio_file.h"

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
Bytes assemble(const Chunks& chunks, ByteView otherChunks = {});
/// The first loop of its `smpl` chunk.
std::optional<FrameRange> findLoop(ByteView file);
/// Leaves the samples where they are.
Result<AudioFile> open(const HeldBytes& file);
Result<Pcm> decode(ByteView file);
Bytes encode(const Pcm& pcm, std::optional<FrameRange> loop = {});

} // namespace footlight::wav
