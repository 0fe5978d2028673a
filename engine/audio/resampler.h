#pragma once

#include <map>
#include <span>
#include <vector>

namespace footlight {

/// A windowed-sinc filter that finds the sound between samples, and drops what the output's rate cannot carry.
class Resampler {
public:
    Resampler(int inputRate, int outputRate);

    /// Input samples for each output sample.
    double step() const { return step_; }
    /// How many input samples `at` reads.
    std::size_t taps() const { return taps_; }
    /// How many of those lie before the sample that `fraction` counts from.
    std::size_t lead() const { return (taps_ - 1) / 2; }

    float at(const float* input, double fraction) const;
    /// The same for places that lie `step` apart.
    void fill(const float* input, double fraction, double step, std::span<float> out) const;

private:
    double step_;
    std::size_t fractions_;
    std::size_t taps_ = 1;
    std::vector<float> weights_; ///< A row of taps for each of many fractions, 0 and 1 included.
};

/// The filters of one mixer, each made when it is first needed.
class Resamplers {
public:
    explicit Resamplers(int outputRate) : outputRate_(outputRate) {}

    int outputRate() const { return outputRate_; }
    /// At a pitch other than 1, its `step` is not the one to take.
    const Resampler& forRate(int inputRate, double pitch);

private:
    int outputRate_;
    std::map<int, Resampler> byInputRate_;
};

} // namespace footlight
