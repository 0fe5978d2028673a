#pragma once

#include "engine/audio/audio_file.h"

namespace footlight::importing {

struct Recorded {
    Pcm pcm{};
    std::string nativeExtension{}; ///< Set if the file is fit to be kept as it is.
    bool lossy = false;
};

/// Reads VOC, WAV, Ogg, Opus, FLAC, MP3 and AIFF, known from the content.
Result<Recorded> readSound(const SharedBytes& file);
/// `extension` is in lower case, with its dot.
Result<Bytes> encodeSound(const Pcm& pcm, std::string_view extension);

} // namespace footlight::importing
