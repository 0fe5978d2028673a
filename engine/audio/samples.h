#pragma once

#include "engine/audio/sound.h"

namespace footlight {

/// The ways in which VOC and WAV store a sample by itself. All are little-endian.
enum class Encoding { Unsigned8, Signed16, Signed24, Signed32, Float32, Float64, ALaw, MuLaw };

/// Full scale is from -1 to 1.
std::int16_t sampleOf(double level);
int bytesPerSample(Encoding encoding);
void appendSamples(ByteView data, Encoding encoding, std::vector<std::int16_t>& samples);
/// The same memory, as Signed16.
ByteView bytesOf(std::span<const std::int16_t> samples);

Result<> checkSoundFormat(long long rate, int channels);
Result<> checkSoundLength(double samples);

} // namespace footlight
