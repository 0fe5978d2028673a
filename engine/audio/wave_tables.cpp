#include "engine/audio/wave_tables.h"

#include "engine/base/maths.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace footlight {
namespace {

using Wave = Instrument::Wave;

constexpr int period = 1 << waveTableBits;
constexpr std::array harmonicCounts{1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 30, 43, 61, 87, 125, 180, 256};
using Tables = std::array<WaveTable, harmonicCounts.size()>;

double strengthOf(Wave wave, int harmonic) {
    const bool isOdd = harmonic % 2 == 1;
    switch (wave) {
    case Wave::Square: return isOdd ? 1.0 / harmonic : 0;
    case Wave::Pulse: return sinDegrees(45.0 * harmonic) / harmonic;
    case Wave::Saw: return (isOdd ? 1.0 : -1.0) / harmonic;
    case Wave::Triangle: return isOdd ? (harmonic % 4 == 1 ? 1.0 : -1.0) / (harmonic * harmonic) : 0;
    case Wave::Organ: return harmonic <= 4 || harmonic == 6 || harmonic == 8 ? 1.0 / (1 + harmonic) : 0;
    default: return harmonic == 1 ? 1 : 0;
    }
}

std::unique_ptr<Tables> makeTables(Wave wave) {
    std::vector<float> sine(period);
    for (int i = 0; i < period; ++i)
        sine[i] = i < period / 2 ? static_cast<float>(sinDegrees(360.0 * i / period)) : -sine[i - period / 2];
    // A pulse that is high for a quarter of its period is made of cosines.
    const int shift = wave == Wave::Pulse ? period / 4 : 0;
    auto tables = std::make_unique<Tables>();
    WaveTable sum{};
    int harmonic = 1;
    for (std::size_t table = 0; table < harmonicCounts.size(); ++table) {
        for (; harmonic <= harmonicCounts[table]; ++harmonic) {
            const auto strength = static_cast<float>(strengthOf(wave, harmonic));
            for (int i = 0; i <= period && strength != 0; ++i)
                sum[i] += strength * sine[(i * harmonic + shift) & (period - 1)];
        }
        (*tables)[table] = sum;
    }
    const float scale = 1 / std::ranges::max(sum);
    for (WaveTable& table : *tables) {
        for (float& sample : table)
            sample *= scale;
    }
    return tables;
}

} // namespace

const WaveTable& waveTable(Wave wave, int mostHarmonics) {
    static std::array<std::once_flag, Instrument::waveNames.size()> made;
    static std::array<std::unique_ptr<Tables>, Instrument::waveNames.size()> all;
    const auto index = static_cast<std::size_t>(wave);
    std::call_once(made[index], [&] { all[index] = makeTables(wave); });
    const auto fitting = std::ranges::upper_bound(harmonicCounts, std::max(mostHarmonics, 1)) - harmonicCounts.begin();
    return (*all[index])[fitting - 1];
}

} // namespace footlight
