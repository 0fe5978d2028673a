#pragma once

#include "engine/audio/audio_file.h"

/// What libsndfile reads and writes for us.
namespace footlight::sndfile {

enum class Format { Flac, Aiff, Mp3 };

/// Reads FLAC, AIFF, compressed WAV, or an Ogg of one Opus stream. Nothing if it is of no format that it knows, or MP3,
/// which libsndfile reads only as far as a guess at its length.
std::optional<Result<Pcm>> decode(ByteView file);
Result<Bytes> encode(const Pcm& pcm, Format format);

} // namespace footlight::sndfile
