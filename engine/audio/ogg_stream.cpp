#include "engine/audio/ogg_stream.h"

#include "engine/audio/samples.h"

// The header holds the library's code too.
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb_vorbis.h>

namespace footlight {

bool OggStream::isOgg(ByteView start) {
    return asText(start).starts_with("OggS");
}

Result<OggStream> OggStream::open(SharedBytes file) {
    OggStream stream;
    stream.decoder_.reset(stb_vorbis_open_memory(file->data(), static_cast<int>(file->size()), nullptr, nullptr));
    if (!stream.decoder_)
        return fail("the Ogg file is damaged, or holds another codec than Vorbis"_msg);
    const stb_vorbis_info info = stb_vorbis_get_info(stream.decoder_.get());
    return checkSoundFormat(info.sample_rate, info.channels).map([&] {
        stream.file_ = std::move(file);
        stream.rate_ = static_cast<int>(info.sample_rate);
        stream.channels_ = std::min(info.channels, 2);
        return std::move(stream);
    });
}

std::size_t OggStream::frames() const {
    return stb_vorbis_stream_length_in_samples(decoder_.get());
}

std::size_t OggStream::read(std::span<std::int16_t> samples) {
    const int size = static_cast<int>(samples.size());
    return stb_vorbis_get_samples_short_interleaved(decoder_.get(), channels_, samples.data(), size) * channels_;
}

void OggStream::rewind() {
    stb_vorbis_seek_start(decoder_.get());
}

void OggStream::Close::operator()(stb_vorbis* decoder) const {
    stb_vorbis_close(decoder);
}

} // namespace footlight
