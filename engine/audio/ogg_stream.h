#pragma once

#include "engine/audio/sound.h"

struct stb_vorbis; // NOLINT(readability-identifier-naming): the library names it.

namespace footlight {

/// Decodes Ogg Vorbis a little at a time. More than two channels are mixed down to two.
class OggStream {
public:
    static bool isOgg(ByteView start);
    static Result<OggStream> open(SharedBytes file);

    int rate() const { return rate_; }
    int channels() const { return channels_; }
    /// The length that the file claims.
    std::size_t frames() const;

    /// Returns how many samples it wrote: 0 at the end.
    std::size_t read(std::span<std::int16_t> samples);
    void rewind();

private:
    struct Close {
        void operator()(stb_vorbis* decoder) const;
    };

    SharedBytes file_;
    std::unique_ptr<stb_vorbis, Close> decoder_;
    int rate_ = 0;
    int channels_ = 0;
};

} // namespace footlight
