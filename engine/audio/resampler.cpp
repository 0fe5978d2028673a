#include "engine/audio/resampler.h"

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace footlight {
namespace {

constexpr std::size_t fractions = 64;
constexpr std::size_t lanes = 8;
constexpr double tapsAtFullBand = 32;
/// The filter falls off over a band, which must end before half the lower rate.
constexpr double passedShare = 0.88;

double sinc(double x) {
    return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
}

/// From -1 to 1.
double blackmanWindow(double x) {
    return 0.42 + 0.5 * std::cos(std::numbers::pi * x) + 0.08 * std::cos(2 * std::numbers::pi * x);
}

} // namespace

Resampler::Resampler(int inputRate, int outputRate) : step_(1.0 * inputRate / outputRate) {
    if (inputRate == outputRate)
        return;
    const double stretch = std::max(step_, 1.0);
    taps_ = static_cast<std::size_t>(std::ceil(tapsAtFullBand * stretch / lanes)) * lanes;
    std::vector<double> row(taps_);
    for (std::size_t fraction = 0; fraction <= fractions; ++fraction) {
        for (std::size_t tap = 0; tap < taps_; ++tap) {
            const double distance = 1.0 * tap - lead() - 1.0 * fraction / fractions;
            row[tap] = sinc(distance * passedShare / stretch) * blackmanWindow(2 * distance / taps_);
        }
        const double sum = std::accumulate(row.begin(), row.end(), 0.0);
        for (const double weight : row)
            weights_.push_back(static_cast<float>(weight / sum));
    }
}

float Resampler::at(const float* input, double fraction) const {
    if (taps_ == 1)
        return *input;
    const auto row = static_cast<std::size_t>(fraction * fractions);
    const auto between = static_cast<float>(fraction * fractions - row);
    const float* before = &weights_[row * taps_];
    const float* after = before + taps_;
    // Separate sums let the compiler use vectors.
    std::array<float, lanes> sums{};
    for (std::size_t first = 0; first < taps_; first += lanes)
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::size_t tap = first + lane;
            sums[lane] += input[tap] * (before[tap] + (after[tap] - before[tap]) * between);
        }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

} // namespace footlight
