#include "editor/formats/sndfile_codecs.h"

#include "engine/audio/ogg_stream.h"
#include "engine/audio/samples.h"

#include <QBuffer>
#include <mutex>
#include <sndfile.h>

namespace footlight::sndfile {
namespace {

constexpr sf_count_t framesAtOnce = 4096;
constexpr float fullScale = 32768;

using SoundHandle = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

QBuffer& bufferOf(void* data) {
    return *static_cast<QBuffer*>(data);
}

Result<SoundHandle> openIn(QBuffer& buffer, int mode, SF_INFO& info) {
    static SF_VIRTUAL_IO io{
        .get_filelen = [](void* data) -> sf_count_t { return bufferOf(data).size(); },
        .seek = [](sf_count_t offset, int whence, void* data) -> sf_count_t {
            QBuffer& file = bufferOf(data);
            const qint64 from = whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0;
            file.seek(from + std::clamp<qint64>(offset, -from, file.size() - from));
            return file.pos();
        },
        .read = [](void* to, sf_count_t count, void* data) -> sf_count_t {
            return std::max<qint64>(0, bufferOf(data).read(static_cast<char*>(to), count));
        },
        .write = [](const void* from, sf_count_t count, void* data) -> sf_count_t {
            return bufferOf(data).write(static_cast<const char*>(from), count);
        },
        .tell = [](void* data) -> sf_count_t { return bufferOf(data).pos(); }};
    // libsndfile keeps the reason for a failed open in a global.
    static std::mutex opening;
    const std::scoped_lock lock(opening);
    buffer.open(mode == SFM_READ ? QIODevice::ReadOnly : QIODevice::ReadWrite);
    SoundHandle handle(sf_open_virtual(&io, mode, &info, &buffer), sf_close);
    if (!handle)
        return fail(Message(sf_strerror(nullptr)));
    return handle;
}

Result<Pcm> readSamples(SNDFILE* file, const SF_INFO& info) {
    if (const Result<> allowed = checkSoundFormat(info.samplerate, info.channels); !allowed)
        return fail(allowed.error());
    const bool ogg = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    const bool lengthKnown = !ogg && info.frames != SF_COUNT_MAX;
    Pcm pcm{info.samplerate, info.channels};
    // Read as floats, since libsndfile wraps the peaks of a lossy sound round when it makes whole numbers of them.
    std::vector<float> block(framesAtOnce * info.channels);
    for (sf_count_t got = 0; sf_error(file) == 0 && (got = sf_readf_float(file, block.data(), framesAtOnce)) > 0;) {
        const double expected = lengthKnown ? 1.0 * info.frames * info.channels : pcm.samples.size();
        if (const Result<> allowed = checkSoundLength(expected); !allowed)
            return fail(allowed.error());
        std::ranges::transform(std::span(block).first(got * info.channels), std::back_inserter(pcm.samples), sampleOf);
    }
    if (sf_error(file) != 0 || (lengthKnown && std::cmp_less(pcm.frames(), info.frames)))
        return fail("the sound is damaged or cut short"_msg);
    if (ogg)
        swapCentreChannel(pcm.samples, pcm.channels);
    return pcm;
}

/// Gives the number of samples written.
sf_count_t writeBlock(SNDFILE* file, Format format, std::span<const std::int16_t> block) {
    if (format == Format::Flac || format == Format::Aiff)
        return sf_write_short(file, block.data(), std::ssize(block));
    // Given whole numbers, libsndfile 1.2.0 garbles a stereo MP3.
    std::vector<float> scaled(block.size());
    std::ranges::transform(block, scaled.begin(), [](float sample) { return sample / fullScale; });
    return sf_write_float(file, scaled.data(), std::ssize(scaled));
}

int codeOf(Format format) {
    switch (format) {
    case Format::Flac: return SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
    case Format::Aiff: return SF_FORMAT_AIFF | SF_FORMAT_PCM_16;
    case Format::Mp3: return SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
    }
    return 0;
}

} // namespace

std::optional<Result<Pcm>> decode(ByteView file) {
    QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    QBuffer buffer(&bytes);
    SF_INFO info{};
    const Result<SoundHandle> handle = openIn(buffer, SFM_READ, info);
    if (!handle || (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG)
        return std::nullopt;
    return readSamples(handle->get(), info);
}

Result<Bytes> encode(const Pcm& pcm, Format format) {
    QBuffer buffer;
    SF_INFO info{.samplerate = pcm.rate, .channels = pcm.channels, .format = codeOf(format)};
    Result<SoundHandle> handle = openIn(buffer, SFM_WRITE, info);
    if (!handle)
        return fail("the sound cannot be written in this format: %1"_msg(handle.error().message));
    const auto frames = static_cast<sf_count_t>(pcm.frames());
    for (sf_count_t done = 0; done < frames; done += framesAtOnce) {
        const sf_count_t count = std::min(framesAtOnce, frames - done);
        if (writeBlock(handle->get(), format,
                       std::span(pcm.samples).subspan(done * pcm.channels, count * pcm.channels)) !=
            count * pcm.channels)
            return fail("the sound cannot be written in this format: %1"_msg(sf_strerror(handle->get())));
    }
    handle->reset();
    return Bytes(buffer.data().begin(), buffer.data().end());
}

} // namespace footlight::sndfile
