#include "engine/audio/resampler.h"

#include "engine/base/maths.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <numeric>

namespace footlight {
namespace {

constexpr std::size_t fewestFractions = 64;
/// Enough for every place between samples that 11,025 Hz meets on its way to 48,000.
constexpr std::size_t mostFractions = 640;
constexpr std::size_t lanes = 8;
constexpr std::size_t tapsAtFullBand = 32;
/// In rows. A place this near to one needs no other.
constexpr double nearEnough = 1e-4;
/// The filter falls off over a band, which must end before half the lower rate.
constexpr double passedShare = 0.88;

double sinc(double x) {
    return x == 0 ? 1 : sinDegrees(180 * x) / (std::numbers::pi * x);
}

/// From -1 to 1.
double blackmanWindow(double x) {
    const double cosine = cosDegrees(180 * x);
    return 0.34 + 0.5 * cosine + 0.16 * cosine * cosine;
}

/// Where two rates meet in only a few places between samples, each place gets a row of its own.
std::size_t fractionsFor(int inputRate, int outputRate) {
    const std::size_t places = outputRate / std::gcd(inputRate, outputRate);
    return places > mostFractions ? fewestFractions : (fewestFractions + places - 1) / places * places;
}

using Quad [[gnu::vector_size(16)]] = float;

Quad quadAt(const float* numbers) {
    Quad quad;
    std::memcpy(&quad, numbers, sizeof quad);
    return quad;
}

/// Written in vectors, so that every compiler adds in the same order and none is slow.
[[gnu::always_inline]] inline float dotProduct(const float* a, const float* b, std::size_t count) {
    Quad even{};
    Quad odd{};
#pragma GCC unroll 4
    for (std::size_t first = 0; first < count; first += lanes) {
        even += quadAt(a + first) * quadAt(b + first);
        odd += quadAt(a + first + 4) * quadAt(b + first + 4);
    }
    Quad sums = even + odd;
    sums += __builtin_shufflevector(sums, sums, 2, 3, 2, 3);
    return sums[0] + sums[1];
}

} // namespace

Resampler::Resampler(int inputRate, int outputRate)
    : step_(1.0 * inputRate / outputRate), fractions_(fractionsFor(inputRate, outputRate)) {
    if (inputRate == outputRate)
        return;
    const double stretch = std::max(step_, 1.0);
    taps_ = static_cast<std::size_t>(std::ceil(tapsAtFullBand * stretch / lanes)) * lanes;
    std::vector<double> row(taps_);
    for (std::size_t fraction = 0; fraction <= fractions_; ++fraction) {
        for (std::size_t tap = 0; tap < taps_; ++tap) {
            const double distance = 1.0 * tap - lead() - 1.0 * fraction / fractions_;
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
    const double place = fraction * static_cast<int>(fractions_) + nearEnough / 2;
    const auto row = static_cast<int>(place);
    const float* weights = &weights_[row * taps_];
    const float before = dotProduct(input, weights, taps_);
    if (place - row < nearEnough)
        return before;
    return before + (dotProduct(input, weights + taps_, taps_) - before) * static_cast<float>(place - row);
}

void Resampler::fill(const float* input, double fraction, double step, std::span<float> out) const {
    const auto rows = static_cast<int>(fractions_);
    const double firstRow = fraction * rows + nearEnough / 2;
    const double rowsInStep = step * rows + nearEnough / 1000;
    int row = static_cast<int>(firstRow);
    const auto stride = static_cast<int>(rowsInStep);
    // The usual case, a lower rate at its own pitch, goes from row to row.
    if (taps_ == tapsAtFullBand && stride <= rows && row < rows && firstRow - row < nearEnough &&
        rowsInStep - stride < nearEnough / 500) {
        for (float& sample : out) {
            sample = dotProduct(input, &weights_[row * tapsAtFullBand], tapsAtFullBand);
            row += stride;
            const int carry = row >= rows ? 1 : 0;
            input += carry;
            row -= carry * rows;
        }
        return;
    }
    for (std::size_t i = 0; i < out.size(); ++i) {
        const double place = fraction + step * static_cast<int>(i);
        const auto whole = static_cast<int>(place);
        out[i] = at(input + whole, place - whole);
    }
}

const Resampler& Resamplers::forRate(int inputRate, double pitch) {
    if (pitch != 1) {
        // Any pitch may be asked for, so neighbours share a filter. It must not be the one that only copies.
        const int grade = outputRate_ / 8;
        inputRate = std::max(outputRate_, static_cast<int>(std::ceil(inputRate * pitch / grade)) * grade) + 1;
    }
    return byInputRate_.try_emplace(inputRate, inputRate, outputRate_).first->second;
}

} // namespace footlight
