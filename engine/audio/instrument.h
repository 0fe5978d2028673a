#pragma once

#include "engine/audio/recorded_sound.h"

#include <array>
#include <string>

namespace footlight {

/// What the synthesiser makes of a note. An effect is one note of an instrument, at its own pitch and length.
/// docs/sound.md says what each value does.
struct Instrument {
    enum class Wave : std::uint8_t { Square, Pulse, Saw, Triangle, Sine, Organ, Noise };
    static constexpr std::array<std::string_view, 7> waveNames{"square", "pulse", "saw",  "triangle",
                                                               "sine",   "organ", "noise"};

    Wave wave = Wave::Square;
    std::string sampleName{};
    RecordedSound sample{}; ///< If it has a file, that is played in place of the wave.
    double hertz = 440;
    double seconds = 0.3;
    double volume = 0.5;
    std::vector<double> pitchCurve{0}; ///< In semitones. Neither curve is ever empty.
    bool stepped = false;
    int repeats = 1;
    std::vector<double> volumeCurve{1};
    double noise = 0;
    double tone = 0;
    double vibrato = 0;
    double vibratoRate = 6;
    double release = 0;

    /// `share` is that of `seconds` which has passed. Past 1, a curve stays at its last value.
    double semitonesAt(double share) const;
    double volumeAt(double share) const;

    friend bool operator==(const Instrument&, const Instrument&) = default;
};

/// The value of evenly spaced points, from 0 at the first to 1 at the last. Steps are all equally long.
double curveAt(std::span<const double> points, double share, bool stepped);

/// 2 to this power, the same on every platform and within a millionth.
double powerOfTwo(double exponent);
/// For a key as MIDI numbers them: 60 is middle C.
double hertzOfKey(double key);
double gainOfDecibels(double decibels);

} // namespace footlight
