#include "engine/audio/audio_file.h"

#include "engine/audio/ogg_links.h"
#include "engine/audio/ogg_stream.h"
#include "engine/audio/samples.h"
#include "engine/audio/voc.h"
#include "engine/audio/wav.h"

#include <array>

namespace footlight {
namespace {

Result<Pcm> decodeAll(OggStream& stream) {
    Result<> allowed = checkSoundLength(1.0 * stream.frames() * stream.channels());
    Pcm pcm{stream.rate(), stream.channels()};
    std::array<std::int16_t, 4096> chunk{};
    for (std::size_t count = 0; allowed && (count = stream.read(chunk)) > 0;) {
        pcm.samples.insert(pcm.samples.end(), chunk.begin(), chunk.begin() + count);
        allowed = checkSoundLength(pcm.samples.size());
    }
    if (allowed && pcm.samples.empty())
        return fail("the Ogg file is cut short, or holds no sound"_msg);
    return allowed.map([&] { return std::move(pcm); });
}

AudioFile fromPcm(Pcm pcm) {
    return {std::move(pcm)};
}

Result<AudioFile> loadOgg(const HeldBytes& file) {
    Result<OggStream> stream = OggStream::open(file);
    if (!stream)
        return fail(stream.error());
    const std::optional<FrameRange> loop = stream->taggedLoop();
    // One that does not tell its length must be decoded to learn it.
    Result<AudioFile> audio =
        stream->frames() == 0
            ? decodeAll(*stream).map(fromPcm)
            : AudioFile{.pcm = {stream->rate(), stream->channels()}, .ogg = file, .frames = stream->frames()};
    if (audio)
        audio->loop = loop;
    return audio;
}

/// A loop that lies outside the sound is what is left of a tag after another program has cut the sound.
AudioFile withLoopInside(AudioFile audio) {
    if (audio.loop)
        audio.loop->end = std::min(audio.loop->end, audio.frames);
    if (audio.loop && audio.loop->begin >= audio.loop->end)
        audio.loop.reset();
    return audio;
}

} // namespace

Result<AudioFile> loadAudioFile(const HeldBytes& file) {
    if (isOgg(*file))
        return loadOgg(file).map(withLoopInside);
    if (wav::isWav(*file))
        return wav::open(file).map(withLoopInside);
    return decodeSound(file).map(fromPcm);
}

Result<Pcm> decodeSound(const HeldBytes& file) {
    if (voc::isVoc(*file))
        return voc::decode(*file);
    if (wav::isWav(*file))
        return wav::decode(*file);
    if (isOgg(*file))
        return OggStream::open(file).and_then([](OggStream stream) { return decodeAll(stream); });
    return fail(file->empty() ? "the file is empty"_msg : "this is not a VOC, WAV or Ogg Vorbis sound"_msg);
}

} // namespace footlight
