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

Result<Pcm> decodeChunks(ByteView format, ByteView data) {
    ByteReader reader(format);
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

Result<Pcm> decode(ByteView file) {
    ByteReader reader(file);
    reader.skip(12);
    std::optional<ByteView> format;
    std::optional<ByteView> data;
    while (!format || !data) {
        const std::string_view name = reader.text(4);
        const std::uint32_t size = reader.u32();
        const ByteView chunk = reader.take(size >= unknownSize && name == "data" ? reader.remaining() : size);
        if (reader.cutShort())
            return fail("the WAV file is cut short at byte %1"_msg(file.size()));
        if (name == "fmt ")
            format = chunk;
        else if (name == "data")
            data = chunk;
        reader.skip(size % 2);
    }
    return decodeChunks(*format, *data);
}

Bytes encode(const Pcm& pcm) {
    const std::size_t dataBytes = pcm.samples.size() * 2;
    const int frameBytes = pcm.channels * 2;
    Bytes file;
    ByteWriter out(file);
    out.text("RIFF").u32(36 + dataBytes).text("WAVE");
    out.text("fmt ").u32(16).u16(Whole).u16(pcm.channels).u32(pcm.rate).u32(pcm.rate * frameBytes);
    out.u16(frameBytes).u16(16).text("data").u32(dataBytes);
    appendBytes(pcm.samples, file);
    return file;
}

} // namespace footlight::wav
