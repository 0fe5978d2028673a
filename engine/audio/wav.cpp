#include "engine/audio/wav.h"

#include "engine/audio/samples.h"
#include "engine/base/byte_reader.h"
#include "engine/base/byte_writer.h"

#include <array>
#include <optional>

namespace footlight::wav {
namespace {

enum Tag { Whole = 1, Float = 3, ALaw = 6, MuLaw = 7, Extensible = 0xFFFE };

/// A program that writes to a pipe cannot go back, and leaves a size of at least this.
constexpr std::uint32_t unknownSize = 0x7FFF'0000;

std::optional<Encoding> encodingOf(int tag, int bytes) {
    static constexpr auto known = std::to_array<std::pair<Tag, Encoding>>({{Whole, Encoding::Unsigned8},
                                                                           {Whole, Encoding::Signed16},
                                                                           {Whole, Encoding::Signed24},
                                                                           {Whole, Encoding::Signed32},
                                                                           {Float, Encoding::Float32},
                                                                           {Float, Encoding::Float64},
                                                                           {ALaw, Encoding::ALaw},
                                                                           {MuLaw, Encoding::MuLaw}});
    for (const auto& [knownTag, encoding] : known)
        if (knownTag == tag && bytesPerSample(encoding) == bytes)
            return encoding;
    return {};
}

/// A recorder that is stopped before it can write the size leaves 0. What follows tells that from an empty sound.
bool startsAsChunk(ByteView bytes) {
    ByteReader reader(bytes);
    const bool named = std::ranges::all_of(reader.text(4), [](char c) { return c >= ' ' && c <= '~'; });
    reader.skip(reader.u32());
    return named && !reader.cutShort();
}

/// All but the samples themselves.
Result<AudioFile> readFormat(const Chunks& chunks) {
    ByteReader reader(chunks.format);
    int tag = reader.u16();
    const int channels = reader.u16();
    const std::uint32_t rate = reader.u32();
    reader.skip(6);
    const int bits = reader.u16();
    if (tag == Extensible) {
        reader.skip(8);
        tag = reader.u16();
    }
    if (reader.cutShort())
        return fail("the WAV file's format is damaged"_msg);
    const auto encoding = encodingOf(tag, (bits + 7) / 8);
    if (!encoding)
        return fail("the WAV file is compressed (format %1, %2 bits); import it to convert it"_msg(tag, bits));

    const std::size_t samples = chunks.data.size() / bytesPerSample(*encoding);
    return checkSoundFormat(rate, channels).and_then([&] { return checkSoundLength(samples); }).map([&] {
        return AudioFile{
            .pcm = {static_cast<int>(rate), channels}, .wavEncoding = *encoding, .frames = samples / channels};
    });
}

// The `smpl` chunk has seven numbers about a sampler, the number of loops and the size of some extra data. Each loop
// has a name, a direction, its first and last frames, a fraction and a count.
constexpr std::size_t samplerBytes = 28;
constexpr std::size_t loopBytes = 24;

} // namespace

bool isWav(ByteView start) {
    return start.size() >= 12 && asText(start).starts_with("RIFF") && asText(start).substr(8, 4) == "WAVE";
}

Result<Chunks> findChunks(ByteView file) {
    ByteReader reader(file);
    reader.skip(12);
    std::optional<ByteView> format;
    std::optional<ByteView> data;
    bool lengthWritten = true;
    while (!format || !data) {
        const std::string_view name = reader.text(4);
        const std::uint32_t size = reader.u32();
        const bool runsToEnd = name == "data" && (size >= unknownSize || (size == 0 && !startsAsChunk(reader.rest())));
        const ByteView chunk = reader.take(runsToEnd ? reader.remaining() : size);
        if (reader.cutShort())
            return fail("the WAV file is cut short at byte %1"_msg(file.size()));
        if (name == "fmt ")
            format = chunk;
        else if (name == "data")
            data = chunk;
        lengthWritten &= chunk.size() == size;
        reader.skip(size % 2);
    }
    return Chunks{*format, *data, lengthWritten};
}

Bytes assemble(const Chunks& chunks, ByteView otherChunks) {
    const auto padded = [](ByteView chunk) { return chunk.size() + chunk.size() % 2; };
    Bytes file;
    ByteWriter out(file);
    out.text("RIFF").u32(20 + padded(chunks.format) + padded(chunks.data) + otherChunks.size()).text("WAVE");
    out.text("fmt ").u32(chunks.format.size()).bytes(chunks.format).zeros(chunks.format.size() % 2);
    out.text("data").u32(chunks.data.size()).bytes(chunks.data).zeros(chunks.data.size() % 2).bytes(otherChunks);
    return file;
}

std::optional<FrameRange> findLoop(ByteView file) {
    ByteReader reader(file);
    for (reader.skip(12); !reader.cutShort();) {
        const std::string_view name = reader.text(4);
        const std::uint32_t size = reader.u32();
        ByteReader chunk(reader.take(size));
        reader.skip(size % 2);
        chunk.skip(samplerBytes);
        if (name != "smpl" || chunk.u32() == 0)
            continue;
        chunk.skip(12);
        const std::size_t first = chunk.u32();
        const std::size_t last = std::min<std::uint32_t>(chunk.u32(), INT32_MAX);
        if (!chunk.cutShort() && first < last)
            return FrameRange{first, last + 1};
    }
    return {};
}

Result<AudioFile> open(const HeldBytes& file) {
    const Result<Chunks> chunks = findChunks(*file);
    Result<AudioFile> audio = chunks.and_then(readFormat);
    if (audio) {
        audio->wav = file.part(chunks->data);
        audio->loop = findLoop(*file);
    }
    return audio;
}

Result<Pcm> decode(ByteView file) {
    const Result<Chunks> chunks = findChunks(file);
    return chunks.and_then(readFormat).map([&](AudioFile audio) {
        appendSamples(chunks->data, audio.wavEncoding, audio.pcm.samples);
        audio.pcm.samples.resize(audio.frames * audio.pcm.channels);
        return std::move(audio.pcm);
    });
}

Bytes encode(const Pcm& pcm, std::optional<FrameRange> loop) {
    const int frameBytes = pcm.channels * 2;
    Bytes format;
    ByteWriter(format).u16(Whole).u16(pcm.channels).u32(pcm.rate).u32(pcm.rate * frameBytes).u16(frameBytes).u16(16);
    Bytes tags;
    if (loop) {
        constexpr int middleC = 60;
        ByteWriter out(tags);
        out.text("smpl")
            .u32(samplerBytes + 8 + loopBytes)
            .zeros(8)
            .u32(1'000'000'000 / pcm.rate)
            .u32(middleC)
            .zeros(12);
        out.u32(1).zeros(12).u32(loop->begin).u32(loop->end - 1).zeros(8);
    }
    return assemble({format, bytesOf(pcm.samples)}, tags);
}

} // namespace footlight::wav
