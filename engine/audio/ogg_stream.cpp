#include "engine/audio/ogg_stream.h"

#include "engine/audio/ogg_links.h"
#include "engine/audio/samples.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <utility>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace footlight {
namespace {

/// A number of frames, or a time such as "1:02.5".
std::optional<std::size_t> frameIn(std::string_view text, int rate) {
    double before = 0;
    double part = 0;
    double place = 0; // Of the last digit, once they follow a point.
    for (const char character : trimmed(text)) {
        if (character == ':' && place == 0)
            before = (before + std::exchange(part, 0)) * 60;
        else if (character == '.' && place == 0)
            place = 1;
        else if (character < '0' || character > '9')
            return {};
        else if (place > 0)
            part += (character - '0') * (place /= 10);
        else
            part = part * 10 + (character - '0');
    }
    const bool isTime = text.find_first_of(":.") != std::string_view::npos;
    return static_cast<std::size_t>(std::min((before + part) * (isTime ? rate : 1) + 0.5, 1.0 * INT32_MAX));
}

} // namespace

void swapCentreChannel(std::span<std::int16_t> samples, int channels) {
    const bool hasCentre = channels == 3 || channels > 4;
    for (std::size_t frame = 0; hasCentre && frame + channels <= samples.size(); frame += channels)
        std::swap(samples[frame + 1], samples[frame + 2]);
}

/// The library is given one link at a time, since it misses the join between two that have the same serial number.
/// It is given no way to seek, since a malformed file can keep its search for the end going for ever.
struct OggStream::Decoder {
    HeldBytes file;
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

Result<OggStream> OggStream::open(HeldBytes file) {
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

Result<OggStream> OggStream::reopen(HeldBytes file) {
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

void OggStream::seek(std::size_t frame) {
    std::size_t link = 0;
    for (; link + 1 < decoder_->links.size() && frame >= decoder_->links[link].frames; ++link)
        frame -= decoder_->links[link].frames;
    if (!startLink(link))
        return;
    constexpr std::size_t framesAtOnce = 4096;
    float** planes = nullptr;
    for (std::size_t at = jumpTowards(frame); at < frame;) {
        const long read =
            ov_read_float(&decoder_->vorbis, &planes, static_cast<int>(std::min(frame - at, framesAtOnce)), nullptr);
        if (read <= 0 && read != OV_HOLE)
            return;
        at += std::max(read, 0L);
    }
}

std::size_t OggStream::jumpTowards(std::size_t frame) {
    Decoder& decoder = *decoder_;
    const OggLink& link = decoder.links[decoder.link];
    // A page's first packet only prepares the decoder, and its end tells the place. So go back two pages that end one.
    std::size_t page = 0;
    std::size_t pageBefore = 0;
    for (std::size_t i = decoder.nextPage; i + 1 < link.pages.size(); ++i) {
        if (link.pages[i].position > 0 && std::cmp_less_equal(link.pages[i].position, frame))
            pageBefore = std::exchange(page, i);
    }
    const bool countsFromZero = std::cmp_equal(link.pages.back().position, link.frames);
    if (pageBefore == 0 || !countsFromZero || !decoder.restOfPage.empty())
        return 0;
    decoder.nextPage = pageBefore;
    decoder.vorbis.pcm_offset = INT64_MIN / 2;
    float** planes = nullptr;
    for (long read = 1; ov_pcm_tell(&decoder.vorbis) < 0 && (read > 0 || read == OV_HOLE);)
        read = ov_read_float(&decoder.vorbis, &planes, 1, nullptr);
    return static_cast<std::size_t>(std::clamp<std::int64_t>(ov_pcm_tell(&decoder.vorbis), 0, INT32_MAX));
}

std::optional<FrameRange> OggStream::taggedLoop() const {
    vorbis_comment* comments = ov_comment(&decoder_->vorbis, -1);
    const auto tag = [&](const std::string& word) {
        const char* text = vorbis_comment_query(comments, ("LOOP" + word).c_str(), 0);
        if (!text)
            text = vorbis_comment_query(comments, ("LOOP_" + word).c_str(), 0);
        return text ? frameIn(text, rate_) : std::nullopt;
    };
    const std::optional<std::size_t> start = tag("START");
    const std::size_t length = tag("LENGTH").value_or(0);
    const std::size_t end = length > 0 ? start.value_or(0) + length : tag("END").value_or(0);
    if (!start && end == 0)
        return {};
    return FrameRange{start.value_or(0), end > 0 ? end : SIZE_MAX};
}

void OggStream::Close::operator()(Decoder* decoder) const {
    ov_clear(&decoder->vorbis);
    delete decoder;
}

} // namespace footlight
