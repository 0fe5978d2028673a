#include "engine/audio/sound.h"

#include "engine/audio/ogg_links.h"
#include "engine/audio/ogg_stream.h"
#include "engine/audio/samples.h"
#include "engine/audio/voc.h"
#include "engine/audio/wav.h"

#include <array>

namespace footlight {
namespace {

/// Setting up a decoder takes longer than an effect may wait, so only long sounds are streamed.
constexpr std::size_t streamedFromSeconds = 4;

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

Sound fromPcm(Pcm pcm) {
    return {std::move(pcm)};
}

} // namespace

Result<Sound> loadSound(const SharedBytes& file) {
    if (!isOgg(*file))
        return decodeSound(file).map(fromPcm);
    return OggStream::open(file).and_then([&](OggStream stream) -> Result<Sound> {
        if (stream.frames() < streamedFromSeconds * stream.rate())
            return decodeAll(stream).map(fromPcm);
        return Sound{{stream.rate(), stream.channels()}, file};
    });
}

Result<Pcm> decodeSound(const SharedBytes& file) {
    if (voc::isVoc(*file))
        return voc::decode(*file);
    if (wav::isWav(*file))
        return wav::decode(*file);
    if (isOgg(*file))
        return OggStream::open(file).and_then([](OggStream stream) { return decodeAll(stream); });
    return fail(file->empty() ? "the file is empty"_msg : "this is not a VOC, WAV or Ogg Vorbis sound"_msg);
}

} // namespace footlight
