#include "engine/audio/ogg_stream.h"

#include "engine/audio/samples.h"
#include "engine/base/byte_reader.h"

// The header holds the library's code too.
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb_vorbis.h>

namespace footlight {
namespace {

/// The stream's second packet, which holds its comments. It is empty unless the first has a page to itself.
Bytes commentPacket(ByteView file) {
    constexpr std::size_t fieldsBeforeSegments = 22;
    ByteReader reader(file);
    Bytes packet;
    for (bool isFirstPage = true; reader.text(4) == "OggS"; isFirstPage = false) {
        reader.skip(fieldsBeforeSegments);
        const ByteView sizes = reader.take(reader.u8());
        if (isFirstPage && sizes.size() != 1)
            break;
        for (const std::uint8_t size : sizes) {
            const ByteView segment = reader.take(size);
            if (isFirstPage)
                break;
            packet.insert(packet.end(), segment.begin(), segment.end());
            if (size < UINT8_MAX)
                return packet;
        }
    }
    return {};
}

/// stb_vorbis trusts these lengths, and writes outside its memory if they lie.
bool commentsFit(ByteView file) {
    const Bytes packet = commentPacket(file);
    ByteReader reader(packet);
    if (reader.text(7) != "\3vorbis")
        return false;
    reader.skip(reader.u32());
    for (std::uint32_t left = reader.u32(); left > 0 && !reader.cutShort(); --left)
        reader.skip(reader.u32());
    return !reader.cutShort();
}

} // namespace

bool OggStream::isOgg(ByteView start) {
    return asText(start).starts_with("OggS");
}

Result<OggStream> OggStream::open(SharedBytes file) {
    OggStream stream;
    if (commentsFit(*file))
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
