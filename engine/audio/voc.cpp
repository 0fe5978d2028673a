#include "engine/audio/voc.h"

#include "engine/audio/adpcm.h"
#include "engine/audio/samples.h"
#include "engine/base/byte_reader.h"
#include "engine/base/byte_writer.h"

#include <cmath>
#include <optional>
#include <utility>

namespace footlight::voc {
namespace {

constexpr std::string_view signature = "Creative Voice File\x1A";
constexpr int firstVersion = 0x010A;
constexpr int typedVersion = 0x0114;
constexpr int endless = 0xFFFF;

enum BlockType { End, Voice, MoreVoice, Silence, Marker, Text, Repeat, EndRepeat, Extended, TypedVoice };
enum Codec { Unsigned8 = 0, Adpcm4 = 1, Adpcm3 = 2, Adpcm2 = 3, Signed16 = 4, ALaw = 6, MuLaw = 7, Adpcm16 = 0x200 };

struct Format {
    long long rate = 0;
    int channels = 1;
    int codec = Unsigned8;
};

int rateOf(int timeConstant) {
    return 1'000'000 / (256 - timeConstant);
}

/// Builds the sound block by block.
class Decoder {
public:
    Result<> add(int type, ByteView content) {
        ByteReader block(content);
        switch (type) {
        case Voice: {
            const Format own{rateOf(block.u8()), 1, block.u8()};
            return startVoice(std::exchange(extended_, {}).value_or(own), block);
        }
        case TypedVoice: {
            const std::uint32_t rate = block.u32();
            block.skip(1);
            const Format format{rate, block.u8(), block.u16()};
            block.skip(4);
            return startVoice(format, block);
        }
        case MoreVoice: return voice_.channels > 0 ? appendVoice(content) : damaged();
        case Silence: {
            const int frames = block.u16() + 1;
            const int rate = rateOf(block.u8());
            return block.cutShort() ? damaged() : appendSilence(frames, rate);
        }
        case Repeat: {
            const int count = block.u16();
            repeats_ = count == endless ? 0 : count;
            return flush().map([&] { repeatFrom_ = sound_.samples.size(); });
        }
        case EndRepeat: return flush().and_then([&] { return repeat(); });
        case Extended: {
            const int timeConstant = block.u16();
            const int codec = block.u8();
            const int channels = block.u8() + 1;
            extended_ = Format{256'000'000 / (channels * (65536 - timeConstant)), channels, codec};
            return block.cutShort() ? damaged() : Result<>();
        }
        case Marker:
        case Text: return {};
        default: return damaged();
        }
    }

    Result<Pcm> finish() {
        return flush().and_then([&]() -> Result<Pcm> {
            if (sound_.channels == 0)
                return fail("the VOC file holds no sound"_msg);
            return std::move(sound_);
        });
    }

private:
    static Result<> damaged() { return fail("the block is damaged"_msg); }

    Result<> startVoice(Format format, const ByteReader& block) {
        if (block.cutShort())
            return damaged();
        return checkSoundFormat(format.rate, format.channels).and_then([&] { return flush(); }).and_then([&] {
            voice_ = {static_cast<int>(format.rate), format.channels};
            codec_ = format.codec;
            adpcm_ = {};
            if (!std::exchange(heardVoice_, true))
                return adoptFormat().and_then([&] { return appendVoice(block.rest()); });
            return appendVoice(block.rest());
        });
    }

    /// Whatever came before the first voice is silence, and only its duration matters.
    Result<> adoptFormat() {
        const auto frames = static_cast<double>(sound_.frames());
        const int rate = sound_.rate;
        const double stretch = rate > 0 ? 1.0 * voice_.rate / rate : 0;
        repeatFrom_ = std::llround(repeatFrom_ * stretch) * voice_.channels;
        sound_ = {voice_.rate, voice_.channels};
        return grow(std::round(frames * stretch));
    }

    Result<> appendVoice(ByteView data) {
        const int samplesPerByte = codec_ == Adpcm16 ? 2 : codec_ <= Adpcm2 ? codec_ + 1 : 1;
        const double added = 1.0 * data.size() * samplesPerByte / (codec_ == Signed16 ? 2 : 1);
        if (auto fits = checkSoundLength(sound_.samples.size() + voice_.samples.size() + added); !fits)
            return fits;
        switch (codec_) {
        case Unsigned8: appendSamples(data, Encoding::Unsigned8, voice_.samples); break;
        case Signed16: appendSamples(data, Encoding::Signed16, voice_.samples); break;
        case ALaw: appendSamples(data, Encoding::ALaw, voice_.samples); break;
        case MuLaw: appendSamples(data, Encoding::MuLaw, voice_.samples); break;
        case Adpcm4:
        case Adpcm3:
        case Adpcm2: adpcm_.appendFrom8Bits(data, 5 - codec_, voice_.samples); break;
        case Adpcm16: adpcm_.appendFrom16Bits(data, voice_.samples); break;
        default: return fail("codec %1 is unknown"_msg(codec_));
        }
        return {};
    }

    /// Moves the voice's samples to the sound, in the sound's rate and channels.
    Result<> flush() {
        const std::size_t frames = voice_.frames();
        if (frames == 0)
            return {};
        const double step = 1.0 * voice_.rate / sound_.rate;
        const std::size_t first = sound_.samples.size();
        if (auto grown = grow(std::round(frames / step)); !grown)
            return grown;
        for (std::size_t i = 0; first + i < sound_.samples.size(); ++i) {
            const std::size_t frame = i / sound_.channels;
            const int channel = std::min<int>(i % sound_.channels, voice_.channels - 1);
            const double position = frame * step;
            const auto before = static_cast<std::size_t>(position);
            const auto at = [&](std::size_t n) {
                return voice_.samples[std::min(n, frames - 1) * voice_.channels + channel];
            };
            sound_.samples[first + i] =
                static_cast<std::int16_t>(at(before) + (at(before + 1) - at(before)) * (position - before));
        }
        voice_.samples.clear();
        return {};
    }

    Result<> appendSilence(int frames, int rate) {
        if (sound_.channels == 0)
            sound_ = {std::min(rate, 48'000), 1};
        return flush().and_then([&] { return grow(std::round(1.0 * frames * sound_.rate / rate)); });
    }

    Result<> repeat() {
        auto& samples = sound_.samples;
        const std::size_t end = samples.size();
        const std::size_t length = end - std::min(repeatFrom_, end);
        const int repeats = std::exchange(repeats_, 0);
        if (length == 0)
            return {};
        return grow(1.0 * length * repeats / sound_.channels).map([&] {
            for (std::size_t i = end; i < samples.size(); ++i)
                samples[i] = samples[i - length];
        });
    }

    Result<> grow(double frames) {
        const double size = sound_.samples.size() + frames * sound_.channels;
        return checkSoundLength(size).map([&] { sound_.samples.resize(static_cast<std::size_t>(size)); });
    }

    Pcm sound_;
    Pcm voice_;
    bool heardVoice_ = false;
    int codec_ = Unsigned8;
    CreativeAdpcm adpcm_;
    std::optional<Format> extended_; ///< Overrides the format of the next Voice block.
    std::size_t repeatFrom_ = 0;
    int repeats_ = 0;
};

} // namespace

bool isVoc(ByteView start) {
    return asText(start).starts_with(signature);
}

Result<Pcm> decode(ByteView file) {
    ByteReader header(file);
    header.skip(signature.size());
    ByteReader reader(file);
    reader.skip(header.u16());
    const int version = header.u16();

    Decoder decoder;
    // Many files lack the End block.
    while (reader.remaining() > 0) {
        const std::size_t offset = reader.offset();
        const int type = reader.u8();
        if (type == End)
            break;
        std::size_t size = reader.u24();
        // SoX counts its one TypedVoice block as if it were a Voice block.
        if (type == TypedVoice && version == firstVersion && reader.remaining() == size + 9)
            size += 8;
        const ByteView content = reader.take(size);
        if (reader.cutShort())
            break;
        if (const auto added = decoder.add(type, content); !added)
            return fail(Diagnostic{"the VOC block at byte %1 cannot be read"_msg(offset)}.because(added.error()));
    }
    if (header.cutShort() || reader.cutShort())
        return fail("the VOC file is cut short at byte %1"_msg(file.size()));
    return decoder.finish();
}

Bytes encode(const Pcm& pcm) {
    Bytes file;
    ByteWriter out(file);
    out.text(signature).u16(signature.size() + 6).u16(typedVersion).u16(0x1234 + (0xFFFF - typedVersion));

    const std::size_t mostInBlock = std::size_t{0x7F'0000} / pcm.channels * pcm.channels;
    std::span rest(pcm.samples);
    do {
        const auto part = rest.first(std::min(rest.size(), mostInBlock));
        if (rest.size() == pcm.samples.size())
            out.u8(TypedVoice).u24(part.size_bytes() + 12).u32(pcm.rate).u8(16).u8(pcm.channels).u16(Signed16).zeros(4);
        else
            out.u8(MoreVoice).u24(part.size_bytes());
        out.bytes(bytesOf(part));
        rest = rest.subspan(part.size());
    } while (!rest.empty());
    out.u8(End);
    return file;
}

} // namespace footlight::voc
