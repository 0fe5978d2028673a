#pragma once

#include "engine/audio/sound.h"

namespace footlight {

/// Decodes Ogg Vorbis a little at a time. As in a WAV file, left and right are the first two channels.
class OggStream {
public:
    static bool isOgg(ByteView start);
    static Result<OggStream> open(SharedBytes file);

    int rate() const { return rate_; }
    int channels() const { return channels_; }
    /// The length that the file claims.
    std::size_t frames() const;

    /// Returns how many samples it wrote: 0 at the end, or where a sound of another rate or channels is joined on.
    std::size_t read(std::span<std::int16_t> samples);
    void rewind();

private:
    struct Decoder;
    struct Close {
        void operator()(Decoder* decoder) const;
    };

    std::unique_ptr<Decoder, Close> decoder_;
    int rate_ = 0;
    int channels_ = 0;
};

} // namespace footlight
