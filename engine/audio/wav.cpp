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

Result<Pcm> decodeChunks(const Chunks& chunks) {
    const ByteView data = chunks.data;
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

    const std::size_t samples = data.size() / bytesPerSample(*encoding);
    return checkSoundFormat(rate, channels).and_then([&] { return checkSoundLength(samples); }).map([&] {
        Pcm pcm{static_cast<int>(rate), channels};
        appendSamples(data, *encoding, pcm.samples);
        pcm.samples.resize(pcm.frames() * channels);
        return pcm;
    });
}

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

Bytes assemble(const Chunks& chunks) {
    const auto padded = [](ByteView chunk) { return chunk.size() + chunk.size() % 2; };
    Bytes file;
    ByteWriter out(file);
    out.text("RIFF").u32(20 + padded(chunks.format) + padded(chunks.data)).text("WAVE");
    out.text("fmt ").u32(chunks.format.size()).bytes(chunks.format).zeros(chunks.format.size() % 2);
    out.text("data").u32(chunks.data.size()).bytes(chunks.data).zeros(chunks.data.size() % 2);
    return file;
}

Result<Pcm> decode(ByteView file) {
    return findChunks(file).and_then(decodeChunks);
}

Bytes encode(const Pcm& pcm) {
    const int frameBytes = pcm.channels * 2;
    Bytes format;
    ByteWriter(format).u16(Whole).u16(pcm.channels).u32(pcm.rate).u32(pcm.rate * frameBytes).u16(frameBytes).u16(16);
    return assemble({format, bytesOf(pcm.samples)});
}

} // namespace footlight::wav
