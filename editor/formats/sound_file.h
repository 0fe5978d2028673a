#pragma once

#include "engine/audio/sound.h"

namespace footlight::importing {

struct Recorded {
    Pcm pcm{};
    std::string nativeExtension{}; ///< Set if a game can hold the file as it is.
    bool lossy = false;
};

/// Reads VOC, WAV, Ogg, FLAC, MP3 and AIFF, known from the content.
Result<Recorded> readSound(const SharedBytes& file);
/// `extension` is in lower case, with its dot.
Result<Bytes> encodeSound(const Pcm& pcm, std::string_view extension);

} // namespace footlight::importing
