#pragma once

#include "engine/audio/ogg_stream.h"

namespace footlight {

/// Reads an audio file's samples in order, however it keeps them. The file must outlast it.
class AudioReader {
public:
    explicit AudioReader(const AudioFile& file);

    /// The next frame that `read` will give.
    std::size_t position() const { return position_; }
    void seek(std::size_t frame);
    /// Some whole frames from before `end`, which last until the next call. There are none once it is reached.
    std::span<const std::int16_t> read(std::size_t end = SIZE_MAX);

private:
    const AudioFile* file_;
    std::optional<OggStream> stream_;
    std::vector<std::int16_t> decoded_;
    std::size_t position_ = 0;
};

} // namespace footlight
