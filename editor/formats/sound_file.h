#pragma once

#include "engine/audio/tune.h"

namespace footlight::importing {

struct Recorded {
    Pcm pcm{};
    std::string nativeExtension{}; ///< Set if the file is fit to be kept as it is.
    bool lossy = false;
    std::optional<FrameRange> loop{};
    std::optional<Tune> tune{}; ///< For MIDI, which a game keeps as a tune. The samples are then that tune's.
};

/// Reads VOC, WAV, Ogg, Opus, FLAC, MP3, AIFF and MIDI, known from the content.
Result<Recorded> readSound(const SharedBytes& file);
/// The same, or tracker music if the extension says so, since MOD has no sure mark of its own.
Result<Recorded> readSound(const SharedBytes& file, std::string_view extension);
/// Extensions are in lower case, with their dot. Only WAV and Ogg keep the loop.
Result<Bytes> encodeSound(const Pcm& pcm, std::string_view extension, std::optional<FrameRange> loop = {});
/// The text of a sound's file.
Bytes encodeTune(const Tune& tune);

} // namespace footlight::importing
