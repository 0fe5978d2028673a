#include "editor/formats/sound_file.h"

#include "editor/document/json_layout.h"
#include "editor/formats/midi_tune.h"
#include "editor/formats/mp3_file.h"
#include "editor/formats/sndfile_codecs.h"
#include "editor/formats/sound_joining.h"
#include "editor/formats/tracker_file.h"
#include "editor/formats/vorbis_writer.h"
#include "engine/audio/ogg_links.h"
#include "engine/audio/samples.h"
#include "engine/audio/voc.h"
#include "engine/audio/wav.h"
#include "engine/base/byte_reader.h"
#include "engine/base/byte_writer.h"
#include "engine/project/sound/sound_json.h"

#include <QtEndian>

namespace footlight::importing {
namespace {

tl::unexpected<Diagnostic> damaged() {
    return fail("the sound is damaged or cut short"_msg);
}

Result<Recorded> recorded(Result<Pcm> pcm, bool lossy) {
    if (!pcm)
        return fail(pcm.error());
    if (pcm->samples.empty())
        return fail("the sound has no samples"_msg);
    return Recorded{.pcm = std::move(*pcm), .lossy = lossy};
}

Result<Recorded> readMpeg(ByteView file) {
    return readMp3(file).and_then([](std::vector<Pcm> parts) -> Result<Recorded> {
        if (parts.empty())
            return fail("this is not a VOC, WAV, Ogg, Opus, FLAC, MP3 or AIFF sound, or it is damaged"_msg);
        return recorded(joinSounds(std::move(parts)), true);
    });
}

Result<Pcm> decodeLink(const OggLink& link) {
    // Ogg's first packet of FLAC has a header of its own. The rest is a FLAC file.
    constexpr std::size_t flacHeaderBytes = 9;
    const bool flac = link.codec == OggCodec::Flac;
    Bytes file;
    for (const OggPage& page : link.pages)
        ByteWriter(file).bytes(flac ? page.body : page.whole);
    if (link.codec == OggCodec::Vorbis)
        return decodeSound(share(std::move(file)));
    ByteReader in(file);
    in.skip(flac ? flacHeaderBytes : 0);
    return sndfile::decode(in.rest()).value_or(damaged());
}

Result<Recorded> convertOgg(ByteView file) {
    const Result<std::vector<OggLink>> links = findOggLinks(file, OggChecksums::Verify);
    if (!links)
        return fail(links.error());
    std::vector<Pcm> parts;
    double samples = 0;
    for (const OggLink& link : *links) {
        Result<Pcm> part = decodeLink(link);
        const Result<> allowed =
            part.and_then([&](const Pcm& pcm) { return checkSoundLength(samples += pcm.samples.size()); });
        if (!allowed)
            return fail(allowed.error());
        parts.push_back(std::move(*part));
    }
    return recorded(joinSounds(std::move(parts)), links->front().codec != OggCodec::Flac);
}

Result<Recorded> convertWav(ByteView file) {
    constexpr int mp3Tag = 0x55;
    const Result<wav::Chunks> chunks = wav::findChunks(file);
    if (!chunks)
        return fail(chunks.error());
    if (ByteReader(chunks->format).u16() == mp3Tag)
        return readMpeg(chunks->data);
    // It is put together again, since its own sizes may never have been written.
    std::optional<Result<Pcm>> pcm = sndfile::decode(wav::assemble(*chunks));
    if (!pcm)
        return fail("the WAV file's format is damaged, or is not one that Footlight reads; save it as plain PCM"_msg);
    return recorded(std::move(*pcm), false);
}

/// Taggers put ID3 in front of FLAC as well as MP3, sometimes more than once.
ByteView withoutId3(ByteView file) {
    while (asText(file).starts_with("ID3")) {
        ByteReader in(file);
        in.skip(5);
        const bool hasFooter = (in.u8() & 0x10) != 0;
        std::size_t size = 0;
        for (const std::uint8_t sevenBits : in.take(4))
            size = size << 7 | (sevenBits & 0x7F);
        in.skip(size + (hasFooter ? 10 : 0));
        file = in.rest();
    }
    return file;
}

/// Whether an AIFF, RIFX or RF64 file is shorter than it says, of which libsndfile reads what there is.
bool lacksItsEnd(ByteView file) {
    // A program that writes to a pipe cannot go back, and leaves a size of at least this, or none.
    constexpr std::uint32_t unknownSize = 0x7F00'0000;
    if (file.size() < 28)
        return false;
    const std::string_view mark = asText(file).substr(0, 4);
    const std::uint32_t size = mark == "FORM" || mark == "RIFX" ? qFromBigEndian<quint32>(&file[4])
                               : mark == "RF64"                 ? qFromLittleEndian<quint32>(&file[20])
                                                                : 0;
    // Some programs count the file's first eight bytes in its size.
    return size > file.size() && size < unknownSize;
}

Result<Recorded> convertOther(ByteView file) {
    if (isOgg(file))
        return convertOgg(file);
    if (lacksItsEnd(file))
        return damaged();
    const bool startsAsMpeg = asText(file).starts_with('\xFF');
    std::optional<Result<Pcm>> pcm = startsAsMpeg ? std::nullopt : sndfile::decode(file);
    return pcm ? recorded(std::move(*pcm), false) : readMpeg(file);
}

Result<Recorded> readMidi(ByteView file) {
    return midi::read(file).and_then(midi::toTune).and_then([](const Tune& tune) {
        return renderSound(shareSound(tune)).map([&](LoopedPcm made) {
            return Recorded{.pcm = std::move(made.pcm), .loop = made.loop, .tune = tune};
        });
    });
}

Result<Recorded> readRecording(const SharedBytes& file) {
    const std::string_view native = voc::isVoc(*file)   ? ".voc"
                                    : wav::isWav(*file) ? ".wav"
                                    : isOgg(*file)      ? ".ogg"
                                                        : "";
    if (native.empty())
        return convertOther(withoutId3(*file));
    Result<Pcm> pcm = decodeSound(file);
    // Other programs misread a WAV without its length, so it is not passed on as it is.
    if (pcm && native == ".wav" && !wav::findChunks(*file)->lengthWritten)
        return recorded(std::move(pcm), false);
    if (pcm)
        return Recorded{std::move(*pcm), std::string(native), native == ".ogg"};
    if (native == ".voc")
        return fail(pcm.error());
    // WAV and Ogg also carry what games do not play, such as ADPCM and Opus.
    return native == ".wav" ? convertWav(*file) : convertOgg(*file);
}

} // namespace

Result<Recorded> readSound(const SharedBytes& file) {
    if (midi::isMidi(*file))
        return readMidi(*file);
    Result<Recorded> sound = readRecording(file);
    if (sound && wav::isWav(*file))
        sound->loop = wav::findLoop(*file);
    else if (sound && sound->nativeExtension == ".ogg")
        sound->loop = loadAudioFile(file).value_or(AudioFile()).loop;
    return sound;
}

Result<Recorded> readSound(const SharedBytes& file, std::string_view extension) {
    if (extension.starts_with(".mid") || extension == ".rmi")
        return readMidi(*file);
    if (extension != ".mod" && extension != ".xm" && extension != ".s3m" && extension != ".it")
        return readSound(file);
    // As WAV it would dwarf the rest of a game, as lossy music would.
    return readTracker(*file).map(
        [](LoopedPcm music) { return Recorded{.pcm = std::move(music.pcm), .lossy = true, .loop = music.loop}; });
}

Bytes encodeTune(const Tune& tune) {
    Json file = Json::object();
    file.set(tuneKey, toJson(tune));
    return *share(JsonLayout().writeFile(file));
}

Result<Bytes> encodeSound(const Pcm& pcm, std::string_view extension, std::optional<FrameRange> loop) {
    if (extension == ".wav")
        return wav::encode(pcm, loop);
    if (extension == ".voc")
        return voc::encode(pcm);
    if (extension == ".ogg")
        return encodeVorbis(pcm, loop);
    if (extension == ".flac")
        return sndfile::encode(pcm, sndfile::Format::Flac);
    if (extension == ".aiff" || extension == ".aif")
        return sndfile::encode(pcm, sndfile::Format::Aiff);
    if (extension == ".mp3")
        return sndfile::encode(pcm, sndfile::Format::Mp3);
    return fail("a sound can be written as .wav, .voc, .ogg, .flac, .aiff or .mp3"_msg);
}

} // namespace footlight::importing
