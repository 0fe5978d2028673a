#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

#include <optional>

namespace footlight {

/// Decoded samples, with the channels interleaved.
struct Pcm {
    int rate = 0;
    int channels = 0;
    std::vector<std::int16_t> samples{};

    std::size_t frames() const { return channels > 0 ? samples.size() / channels : 0; }
    friend bool operator==(const Pcm&, const Pcm&) = default;
};

/// The ways in which VOC and WAV store a sample by itself. All are little-endian.
enum class Encoding { Unsigned8, Signed16, Signed24, Signed32, Float32, Float64, ALaw, MuLaw };

/// From `begin` up to, but without, `end`.
struct FrameRange {
    std::size_t begin = 0;
    std::size_t end = SIZE_MAX;

    friend bool operator==(FrameRange, FrameRange) = default;
};

/// A VOC, WAV or Ogg file that is ready to play. It never changes, so threads may share it.
struct AudioFile {
    Pcm pcm{};       ///< Has no samples if they are decoded as they play, from one of the next two.
    HeldBytes ogg{}; ///< The whole file.
    HeldBytes wav{}; ///< Its samples, where they lie in the file.
    Encoding wavEncoding = Encoding::Signed16;
    std::size_t frames = pcm.frames();
    std::optional<FrameRange> loop{}; ///< As its tags have it.
};

using SharedAudioFile = std::shared_ptr<const AudioFile>;

/// Reads VOC, WAV or Ogg Vorbis, known from the content.
Result<AudioFile> loadAudioFile(const HeldBytes& file);
/// The same, with all of it decoded however long it is.
Result<Pcm> decodeSound(const HeldBytes& file);

} // namespace footlight
