#pragma once

#include "engine/audio/mixer.h"
#include "engine/audio/sound.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

/// Measures what a mixer plays.
namespace footlight::test {

inline std::vector<float> mixed(Mixer& mixer, int frames) {
    std::vector<float> stereo(std::size_t{2} * frames, 9);
    mixer.mix(stereo);
    return stereo;
}

inline void setMusic(Mixer& mixer, SharedSound sound, double volume = 1, double seconds = 0) {
    mixer.setLoops(std::array{Mixer::Loop{1, std::move(sound), {volume}, true, seconds}});
}

inline std::vector<float> leftOf(std::span<const float> stereo) {
    std::vector<float> left;
    for (std::size_t i = 0; i < stereo.size(); i += 2)
        left.push_back(stereo[i]);
    return left;
}

inline float largestJump(std::span<const float> samples) {
    float largest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        largest = std::max(largest, std::fabs(samples[i] - samples[i - 1]));
    return largest;
}

inline float peakOf(std::span<const float> samples) {
    return std::max(std::ranges::max(samples), -std::ranges::min(samples));
}

/// The amplitude of one frequency, at the usual rate.
inline double strengthAt(std::span<const float> samples, double hertz) {
    std::complex<double> sum;
    const auto count = static_cast<double>(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double turn = 2 * std::numbers::pi * static_cast<double>(i);
        sum += samples[i] * (1 - std::cos(turn / count)) * std::polar(1.0, turn * hertz / Mixer::usualRate);
    }
    return 2 * std::abs(sum) / count;
}

} // namespace footlight::test
