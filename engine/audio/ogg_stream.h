#pragma once

#include "engine/audio/audio_file.h"

namespace footlight {

/// Vorbis and Opus put a centre channel between left and right, and WAV puts it after them. This turns either order
/// into the other.
void swapCentreChannel(std::span<std::int16_t> samples, int channels);

/// Decodes Ogg Vorbis a little at a time. As in a WAV file, left and right are the first two channels.
class OggStream {
public:
    /// Refuses a file that would not play to its end.
    static Result<OggStream> open(HeldBytes file);
    /// Quicker, for a file that `open` has taken before.
    static Result<OggStream> reopen(HeldBytes file);

    int rate() const { return rate_; }
    int channels() const { return channels_; }
    /// The length that the file claims.
    std::size_t frames() const;
    /// From the comments LOOPSTART, and LOOPLENGTH or LOOPEND. Ask before reading.
    std::optional<FrameRange> taggedLoop() const;

    /// Returns how many samples it wrote: 0 at the end.
    std::size_t read(std::span<std::int16_t> samples);
    /// The next `read` begins at this frame.
    void seek(std::size_t frame);

private:
    struct Decoder;
    struct Close {
        void operator()(Decoder* decoder) const;
    };

    Result<> startLink(std::size_t link);
    /// Skips to a page from which the decoder soon knows its place, and gives that place, which is not past `frame`.
    std::size_t jumpTowards(std::size_t frame);

    std::unique_ptr<Decoder, Close> decoder_;
    int rate_ = 0;
    int channels_ = 0;
};

} // namespace footlight
