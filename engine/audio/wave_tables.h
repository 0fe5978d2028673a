#pragma once

#include "engine/audio/instrument.h"

namespace footlight {

inline constexpr int waveTableBits = 11;
/// One period, with its first sample again at the end.
using WaveTable = std::array<float, (1 << waveTableBits) + 1>;

/// A wave with at most so many harmonics, so that none lies above what the rate can carry. It must not be noise.
/// Its peak is about 1. Threads may share it.
const WaveTable& waveTable(Instrument::Wave wave, int mostHarmonics);

} // namespace footlight
