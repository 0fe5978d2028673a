#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

namespace footlight {

/// Decoded samples, with the channels interleaved.
struct Pcm {
    int rate = 0;
    int channels = 0;
    std::vector<std::int16_t> samples{};

    std::size_t frames() const { return channels > 0 ? samples.size() / channels : 0; }
    friend bool operator==(const Pcm&, const Pcm&) = default;
};

/// A sound that is ready for the mixer. It never changes, so threads may share it.
struct Sound {
    Pcm pcm{};         ///< Has no samples if the sound is streamed.
    SharedBytes ogg{}; ///< The file, if the mixer decodes it as it plays.
};

using SharedSound = std::shared_ptr<const Sound>;

/// Reads VOC, WAV or Ogg Vorbis, known from the content.
Result<Sound> loadSound(const SharedBytes& file);
/// The same, with all of an Ogg file decoded however long it is.
Result<Pcm> decodeSound(const SharedBytes& file);

} // namespace footlight
