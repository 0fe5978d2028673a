#include "editor/formats/sound_file.h"

#include "engine/audio/samples.h"
#include "engine/audio/voc.h"
#include "engine/audio/wav.h"

#include <QBuffer>
#include <mutex>
#include <sndfile.h>

namespace footlight::importing {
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

Result<Recorded> readForeign(ByteView file) {
    QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    QBuffer buffer(&bytes);
    SF_INFO info{};
    const Result<SoundHandle> handle = openIn(buffer, SFM_READ, info);
    if (!handle)
        return fail("this is not a VOC, WAV, Ogg, FLAC, MP3 or AIFF sound, or it is damaged"_msg);
    if (const Result<> allowed = checkSoundFormat(info.samplerate, info.channels); !allowed)
        return fail(allowed.error());
    const int container = info.format & SF_FORMAT_TYPEMASK;
    const bool lengthKnown = container != SF_FORMAT_MPEG && info.frames != SF_COUNT_MAX;
    Recorded sound{.pcm = {info.samplerate, info.channels},
                   .lossy = container == SF_FORMAT_MPEG || container == SF_FORMAT_OGG};
    // Read as floats, since libsndfile wraps the peaks of a lossy sound round when it makes whole numbers of them.
    std::vector<float> block(framesAtOnce * info.channels);
    for (sf_count_t got = 0; (got = sf_readf_float(handle->get(), block.data(), framesAtOnce)) > 0;) {
        const double expected = lengthKnown ? 1.0 * info.frames * info.channels : sound.pcm.samples.size();
        if (const Result<> allowed = checkSoundLength(expected); !allowed)
            return fail(allowed.error());
        for (const float sample : std::span(block).first(got * info.channels))
            sound.pcm.samples.push_back(
                std::lrint(std::fmin(std::fmax(sample * fullScale, -fullScale), fullScale - 1)));
    }
    if (lengthKnown && std::cmp_less(sound.pcm.frames(), info.frames))
        return fail("the sound is damaged or cut short"_msg);
    if (sound.pcm.samples.empty())
        return fail("the sound has no samples"_msg);
    return sound;
}

/// Gives the number of samples written.
sf_count_t writeBlock(SNDFILE* file, int format, std::span<const std::int16_t> samples) {
    if ((format & SF_FORMAT_SUBMASK) == SF_FORMAT_PCM_16)
        return sf_write_short(file, samples.data(), std::ssize(samples));
    // Given whole numbers, libsndfile 1.2.0 garbles a stereo MP3.
    std::vector<float> scaled(samples.size());
    std::ranges::transform(samples, scaled.begin(), [](float sample) { return sample / fullScale; });
    return sf_write_float(file, scaled.data(), std::ssize(scaled));
}

Result<Bytes> encodeForeign(const Pcm& pcm, int format) {
    QBuffer buffer;
    SF_INFO info{.samplerate = pcm.rate, .channels = pcm.channels, .format = format};
    Result<SoundHandle> handle = openIn(buffer, SFM_WRITE, info);
    if (!handle)
        return fail("the sound cannot be written in this format: %1"_msg(handle.error().message));
    // In blocks, since the Vorbis encoder takes room on the stack for all that it is given.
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

} // namespace

Result<Recorded> readSound(const SharedBytes& file) {
    const bool isOgg = asText(*file).starts_with("OggS");
    const std::string_view native = voc::isVoc(*file) ? ".voc" : wav::isWav(*file) ? ".wav" : isOgg ? ".ogg" : "";
    if (native.empty())
        return readForeign(*file);
    Result<Pcm> pcm = decodeSound(file);
    if (pcm)
        return Recorded{std::move(*pcm), std::string(native), isOgg};
    // WAV and Ogg also carry codecs that games do not play, such as ADPCM and Opus.
    Result<Recorded> foreign = native == ".voc" ? fail(pcm.error()) : readForeign(*file);
    return foreign ? std::move(foreign) : fail(pcm.error());
}

Result<Bytes> encodeSound(const Pcm& pcm, std::string_view extension) {
    if (extension == ".wav")
        return wav::encode(pcm);
    if (extension == ".voc")
        return voc::encode(pcm);
    if (extension == ".ogg")
        return encodeForeign(pcm, SF_FORMAT_OGG | SF_FORMAT_VORBIS);
    if (extension == ".flac")
        return encodeForeign(pcm, SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
    if (extension == ".aiff" || extension == ".aif")
        return encodeForeign(pcm, SF_FORMAT_AIFF | SF_FORMAT_PCM_16);
    if (extension == ".mp3")
        return encodeForeign(pcm, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III);
    return fail("a sound can be written as .wav, .voc, .ogg, .flac, .aiff or .mp3"_msg);
}

} // namespace footlight::importing
