#include "engine/audio/ogg_stream.h"

#include "engine/audio/samples.h"
#include "engine/base/byte_reader.h"

#include <numeric>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace footlight {

struct OggStream::Decoder {
    SharedBytes file;
    ByteView unread{};
    OggVorbis_File vorbis{};

    /// The library is given no way to seek, since a malformed file can keep its search for the end going for ever.
    bool start() {
        const auto read = [](void* buffer, std::size_t, std::size_t wanted, void* source) {
            ByteView& rest = *static_cast<ByteView*>(source);
            const std::size_t count = std::min(wanted, rest.size());
            std::copy_n(rest.data(), count, static_cast<std::uint8_t*>(buffer));
            rest = rest.subspan(count);
            return count;
        };
        unread = *file;
        ov_clear(&vorbis);
        return ov_open_callbacks(&unread, &vorbis, nullptr, 0, {read, nullptr, nullptr, nullptr}) == 0;
    }
};

bool OggStream::isOgg(ByteView start) {
    return asText(start).starts_with("OggS");
}

Result<OggStream> OggStream::open(SharedBytes file) {
    OggStream stream;
    stream.decoder_.reset(new Decoder{std::move(file)});
    if (!stream.decoder_->start())
        return fail("the Ogg file is damaged, or holds another codec than Vorbis"_msg);
    const vorbis_info& first = *ov_info(&stream.decoder_->vorbis, -1);
    return checkSoundFormat(first.rate, first.channels).map([&] {
        stream.rate_ = static_cast<int>(first.rate);
        stream.channels_ = first.channels;
        return std::move(stream);
    });
}

std::size_t OggStream::frames() const {
    constexpr std::uint8_t beginsStream = 2;
    // Each page says how many frames its stream has had so far, and files may be joined end to end.
    std::uint64_t earlier = 0;
    std::uint32_t current = 0;
    for (ByteReader reader(*decoder_->file); reader.text(4) == "OggS";) {
        reader.skip(1);
        const std::uint8_t flags = reader.u8();
        const std::uint32_t position = reader.u32();
        const bool hasPosition = reader.u32() == 0;
        reader.skip(12);
        const ByteView sizes = reader.take(reader.u8());
        reader.skip(std::reduce(sizes.begin(), sizes.end(), std::size_t{0}));
        if (reader.cutShort())
            break;
        earlier += (flags & beginsStream) != 0 ? std::exchange(current, 0) : 0;
        current = hasPosition ? position : current;
    }
    return std::min<std::uint64_t>(earlier + current, INT32_MAX);
}

std::size_t OggStream::read(std::span<std::int16_t> samples) {
    float** planes = nullptr;
    int link = 0;
    long frames = OV_HOLE;
    while (frames == OV_HOLE)
        frames = ov_read_float(&decoder_->vorbis, &planes, static_cast<int>(samples.size()) / channels_, &link);
    const vorbis_info& now = *ov_info(&decoder_->vorbis, -1);
    if (frames <= 0 || now.rate != rate_ || now.channels != channels_)
        return 0;
    // Vorbis puts a centre channel between left and right.
    const bool hasCentre = channels_ == 3 || channels_ > 4;
    std::size_t count = 0;
    for (long frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < channels_; ++channel) {
            const int plane = hasCentre && (channel == 1 || channel == 2) ? 3 - channel : channel;
            samples[count++] = sampleOf(planes[plane][frame]);
        }
    }
    return count;
}

void OggStream::rewind() {
    decoder_->start();
}

void OggStream::Close::operator()(Decoder* decoder) const {
    ov_clear(&decoder->vorbis);
    delete decoder;
}

} // namespace footlight
