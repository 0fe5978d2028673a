#include "engine/audio/samples.h"

#include "engine/base/limits.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace footlight {
namespace {

static_assert(std::endian::native == std::endian::little);

template <typename T>
T load(const std::uint8_t* bytes) {
    T value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

// Both laws are those of ITU-T G.711: a sign, three bits of exponent and four of mantissa.
int fromALaw(int byte) {
    const int code = byte ^ 0x55;
    const int exponent = code >> 4 & 7;
    const int mantissa = (code & 15) * 16 + 8;
    const int size = exponent == 0 ? mantissa : (mantissa + 256) << (exponent - 1);
    return code & 0x80 ? size : -size;
}

int fromMuLaw(int byte) {
    constexpr int bias = 132;
    const int code = byte ^ 0xFF;
    const int size = (((code & 15) * 8 + bias) << (code >> 4 & 7)) - bias;
    return code & 0x80 ? -size : size;
}

int sampleAt(const std::uint8_t* bytes, Encoding encoding) {
    switch (encoding) {
    case Encoding::Unsigned8: return (*bytes - 128) * 256;
    case Encoding::Signed16: return load<std::int16_t>(bytes);
    case Encoding::Signed24: return load<std::int16_t>(bytes + 1);
    case Encoding::Signed32: return load<std::int16_t>(bytes + 2);
    case Encoding::Float32: return sampleOf(load<float>(bytes));
    case Encoding::Float64: return sampleOf(load<double>(bytes));
    case Encoding::ALaw: return fromALaw(*bytes);
    case Encoding::MuLaw: return fromMuLaw(*bytes);
    }
    return 0;
}

} // namespace

std::int16_t sampleOf(double level) {
    return static_cast<std::int16_t>(std::isnan(level) ? 0 : std::lround(std::clamp(level * 32768, -32768.0, 32767.0)));
}

int bytesPerSample(Encoding encoding) {
    switch (encoding) {
    case Encoding::Signed16: return 2;
    case Encoding::Signed24: return 3;
    case Encoding::Signed32:
    case Encoding::Float32: return 4;
    case Encoding::Float64: return 8;
    default: return 1;
    }
}

void appendSamples(ByteView data, Encoding encoding, std::vector<std::int16_t>& samples) {
    const std::size_t size = bytesPerSample(encoding);
    const std::size_t first = samples.size();
    const std::size_t count = data.size() / size;
    samples.resize(first + count);
    if (encoding == Encoding::Signed16 && count > 0) {
        std::memcpy(&samples[first], data.data(), count * size);
        return;
    }
    for (std::size_t i = 0; i < count; ++i)
        samples[first + i] = static_cast<std::int16_t>(sampleAt(&data[i * size], encoding));
}

ByteView bytesOf(std::span<const std::int16_t> samples) {
    return {reinterpret_cast<const std::uint8_t*>(samples.data()), samples.size_bytes()};
}

Result<> checkSoundFormat(long long rate, int channels) {
    if (rate < limits::lowestSampleRate || rate > limits::highestSampleRate)
        return fail("the sound has %1 samples a second, which is not from %2 to %3"_msg(rate, limits::lowestSampleRate,
                                                                                        limits::highestSampleRate));
    if (channels < 1 || channels > limits::soundChannels)
        return fail("the sound has %1 channels, which is not from 1 to %2"_msg(channels, limits::soundChannels));
    return {};
}

Result<> checkSoundLength(double samples) {
    if (samples > limits::soundSamples)
        return fail("the sound is too long; the limit is %1 samples"_msg(limits::soundSamples));
    return {};
}

} // namespace footlight
