#pragma once

#include "engine/audio/audio_file.h"

namespace footlight {

/// Full scale is from -1 to 1.
std::int16_t sampleOf(double level);
int bytesPerSample(Encoding encoding);
void appendSamples(ByteView data, Encoding encoding, std::vector<std::int16_t>& samples);
/// The same memory, as Signed16.
ByteView bytesOf(std::span<const std::int16_t> samples);

Result<> checkSoundFormat(long long rate, int channels);
Result<> checkSoundLength(double samples);

} // namespace footlight
