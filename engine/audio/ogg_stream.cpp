#include "engine/audio/ogg_stream.h"

#include "engine/audio/ogg_links.h"
#include "engine/audio/samples.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace footlight {

void swapCentreChannel(std::span<std::int16_t> samples, int channels) {
    const bool hasCentre = channels == 3 || channels > 4;
    for (std::size_t frame = 0; hasCentre && frame + channels <= samples.size(); frame += channels)
        std::swap(samples[frame + 1], samples[frame + 2]);
}

/// The library is given one link at a time, since it misses the join between two that have the same serial number.
/// It is given no way to seek, since a malformed file can keep its search for the end going for ever.
struct OggStream::Decoder {
    SharedBytes file;
    std::vector<OggLink> links{};
    std::size_t link = 0;
    std::size_t nextPage = 0;
    ByteView restOfPage{};
    OggVorbis_File vorbis{};

    static std::size_t feed(void* buffer, std::size_t, std::size_t wanted, void* decoder) {
        Decoder& self = *static_cast<Decoder*>(decoder);
        const std::vector<OggPage>& pages = self.links[self.link].pages;
        if (self.restOfPage.empty() && self.nextPage < pages.size())
            self.restOfPage = pages[self.nextPage++].whole;
        const std::size_t count = std::min(wanted, self.restOfPage.size());
        std::copy_n(self.restOfPage.data(), count, static_cast<std::uint8_t*>(buffer));
        self.restOfPage = self.restOfPage.subspan(count);
        return count;
    }
};

Result<OggStream> OggStream::open(SharedBytes file) {
    if (const auto links = findOggLinks(*file, OggChecksums::Verify); !links)
        return fail(links.error());
    Result<OggStream> stream = reopen(std::move(file));
    if (!stream || stream->decoder_->links.size() == 1)
        return stream;
    // Backwards, to end at the start.
    for (std::size_t link = stream->decoder_->links.size(); link-- > 0;) {
        if (const Result<> started = stream->startLink(link); !started)
            return fail(started.error());
    }
    return stream;
}

Result<OggStream> OggStream::reopen(SharedBytes file) {
    Result<std::vector<OggLink>> links = findOggLinks(*file, OggChecksums::Trust);
    if (!links)
        return fail(links.error());
    OggStream stream;
    stream.decoder_.reset(new Decoder{std::move(file), std::move(*links)});
    return stream.startLink(0).map([&] { return std::move(stream); });
}

Result<> OggStream::startLink(std::size_t link) {
    Decoder& decoder = *decoder_;
    ov_clear(&decoder.vorbis);
    decoder.link = link;
    decoder.nextPage = 0;
    decoder.restOfPage = {};
    if (decoder.links[link].codec != OggCodec::Vorbis)
        return fail("the Ogg file holds Opus or FLAC, and games play Vorbis; import it to convert it"_msg);
    if (ov_open_callbacks(&decoder, &decoder.vorbis, nullptr, 0, {Decoder::feed, nullptr, nullptr, nullptr}) != 0)
        return fail("the Ogg file's Vorbis headers are damaged or cut short"_msg);
    const vorbis_info& format = *ov_info(&decoder.vorbis, -1);
    if (Result<> allowed = checkSoundFormat(format.rate, format.channels); !allowed)
        return allowed;
    if (rate_ != 0 && (format.rate != rate_ || format.channels != channels_))
        return fail("the Ogg file joins sounds of different rates or channels; import it to convert it"_msg);
    rate_ = static_cast<int>(format.rate);
    channels_ = format.channels;
    return {};
}

std::size_t OggStream::frames() const {
    std::uint64_t frames = 0;
    for (const OggLink& link : decoder_->links)
        frames = std::min<std::uint64_t>(frames + link.frames, INT32_MAX);
    return frames;
}

std::size_t OggStream::read(std::span<std::int16_t> samples) {
    float** planes = nullptr;
    long frames = 0;
    while (frames <= 0) {
        frames = ov_read_float(&decoder_->vorbis, &planes, static_cast<int>(samples.size()) / channels_, nullptr);
        const bool linkEnded = frames <= 0 && frames != OV_HOLE;
        if (linkEnded && (decoder_->link + 1 == decoder_->links.size() || !startLink(decoder_->link + 1)))
            return 0;
    }
    std::size_t count = 0;
    for (long frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < channels_; ++channel)
            samples[count++] = sampleOf(planes[channel][frame]);
    }
    swapCentreChannel(samples.first(count), channels_);
    return count;
}

void OggStream::rewind() {
    std::ignore = startLink(0);
}

void OggStream::Close::operator()(Decoder* decoder) const {
    ov_clear(&decoder->vorbis);
    delete decoder;
}

} // namespace footlight
