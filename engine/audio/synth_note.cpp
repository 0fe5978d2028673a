#include "engine/audio/synth_note.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>

namespace footlight {
namespace {

/// A wave at full volume leaves room for others beside it.
constexpr double waveLevel = 0.5;
/// A note that stopped any quicker would click.
constexpr double shortestRelease = 0.006;
/// No harmonic lies above this share of the rate.
constexpr double topOfBand = 0.46;
/// Noise takes a new value this many times in a period.
constexpr double noiseSteps = 8;
constexpr double filterOctaves = 7;
constexpr double wholePhase = 0x1p32;

/// From -1 to 1.
float noiseAt(std::uint32_t index) {
    std::uint32_t bits = (index + 1) * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x85EBCA77U;
    return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F;
}

/// Close to a sine, from two parabolas.
double wobbleAt(double periods) {
    const double x = 2 * (periods - static_cast<double>(static_cast<std::int64_t>(periods))) - 1;
    return -4 * x * (1 - std::fabs(x));
}

} // namespace

SynthNote::SynthNote(const Instrument& instrument, double hertz, double heldSeconds, Resamplers& resamplers,
                     double startSeconds)
    : instrument_(&instrument), hertz_(hertz), heldSeconds_(heldSeconds), rate_(resamplers.outputRate()),
      seconds_(startSeconds) {
    if (instrument.sample.file) {
        const Repeat repeat = instrument.sample.loop || heldSeconds == endless ? Repeat::ForEver : Repeat::Once;
        sample_ = std::make_unique<RecordedSource>(instrument.sample, resamplers, repeat,
                                                   startSeconds * hertz / instrument.hertz);
    }
    const double cutoff = (instrument.tone < 0 ? 16'000 : 60) * powerOfTwo(filterOctaves * instrument.tone);
    filterShare_ = static_cast<float>(powerOfTwo(-2 * std::numbers::pi / std::numbers::ln2 * cutoff / rate_));
}

bool SynthNote::render(MonoBlock& block, double pitch) {
    const Instrument& instrument = *instrument_;
    const double passing = blockFrames * pitch / rate_;
    const double middle = seconds_ + passing / 2;
    seconds_ += passing;
    double semitones = instrument.semitonesAt(shareAt(middle));
    if (instrument.vibrato > 0)
        semitones += instrument.vibrato * wobbleAt(middle * instrument.vibratoRate);
    const double hertz = hertz_ * pitch * powerOfTwo(semitones * (1.0 / 12));

    bool goesOn = !hasEnded();
    if (sample_)
        goesOn = playSample(block, hertz) && goesOn;
    else if (instrument.wave == Instrument::Wave::Noise)
        playNoise(block, hertz);
    else
        playWave(block, hertz);
    if (instrument.noise > 0)
        addHiss(block);
    if (instrument.tone != 0)
        filter(block);

    const float from = level_;
    const auto to = static_cast<float>(levelAt(seconds_) * instrument.volume * (sample_ ? 1 : waveLevel));
    for (int i = 0; i < blockFrames; ++i)
        block[i] *= rampAt(from, to, i);
    level_ = to;
    return goesOn;
}

double SynthNote::shareAt(double seconds) const {
    const double share = seconds / instrument_->seconds;
    return heldSeconds_ == endless ? share - std::floor(share) : share;
}

double SynthNote::levelAt(double seconds) const {
    const double level = instrument_->volumeAt(shareAt(seconds));
    if (heldSeconds_ == endless || seconds <= heldSeconds_)
        return level;
    const double left = std::max(1 - (seconds - heldSeconds_) / std::max(instrument_->release, shortestRelease), 0.0);
    return level * left * left;
}

bool SynthNote::hasEnded() const {
    if (heldSeconds_ == endless)
        return false;
    return seconds_ >= heldSeconds_ + std::max(instrument_->release, shortestRelease) ||
           (seconds_ >= instrument_->seconds && instrument_->volumeCurve.back() == 0);
}

void SynthNote::playWave(MonoBlock& block, double hertz) {
    const double periodsInFrame = hertz / rate_;
    if (periodsInFrame > topOfBand) {
        block.fill(0);
        return;
    }
    const auto harmonics = static_cast<int>(std::min(topOfBand / periodsInFrame, 1024.0));
    // Harmonics come back only once there is ample room, or vibrato would switch them on and off.
    if (harmonics < harmonics_ || harmonics > harmonics_ + harmonics_ / 4) {
        table_ = &waveTable(instrument_->wave, harmonics);
        harmonics_ = harmonics;
    }

    constexpr int fractionBits = 32 - waveTableBits;
    const auto step = static_cast<std::uint32_t>(periodsInFrame * wholePhase);
    const auto start = static_cast<std::uint32_t>(phase_);
    const float* table = table_->data();
    // Looking up is kept apart from the arithmetic, which can then be done in vectors.
    std::array<std::array<float, 2>, blockFrames> pairs;
    std::uint32_t phase = start;
#pragma GCC unroll 8
    for (int i = 0; i < blockFrames; ++i, phase += step)
        std::memcpy(&pairs[i], table + (phase >> fractionBits), sizeof pairs[i]);
    phase = start;
    for (int i = 0; i < blockFrames; ++i, phase += step) {
        const float fraction = static_cast<float>(static_cast<std::int32_t>(phase & ((1U << fractionBits) - 1))) *
                               (1.0F / (1 << fractionBits));
        block[i] = pairs[i][0] + (pairs[i][1] - pairs[i][0]) * fraction;
    }
    phase_ = phase;
}

void SynthNote::playNoise(MonoBlock& block, double hertz) {
    const auto step = static_cast<std::uint64_t>(std::min(hertz * noiseSteps / rate_, 1.0) * wholePhase);
    std::uint64_t phase = phase_;
    for (int i = 0; i < blockFrames; ++i, phase += step)
        block[i] = noiseAt(static_cast<std::uint32_t>(phase >> 32));
    phase_ = phase;
}

bool SynthNote::playSample(MonoBlock& block, double hertz) {
    StereoBlock both;
    const bool goesOn = sample_->render(both, hertz / instrument_->hertz);
    block = both.left;
    for (int i = 0; sample_->isStereo() && i < blockFrames; ++i)
        block[i] = (both.left[i] + both.right[i]) / 2;
    return goesOn;
}

void SynthNote::addHiss(MonoBlock& block) {
    const auto share = static_cast<float>(instrument_->noise);
    const std::uint32_t first = hissed_;
    for (int i = 0; i < blockFrames; ++i)
        block[i] += (noiseAt(first + i) - block[i]) * share;
    hissed_ += blockFrames;
}

/// One pole. What it keeps is the dull part of the sound, and the rest is the thin part.
void SynthNote::filter(MonoBlock& block) {
    const float kept = filterShare_;
    const float taken = 1 - kept;
    MonoBlock dull;
    float last = filtered_;
    // Two frames at a time, since each output must wait for the one before.
    for (int i = 0; i < blockFrames; i += 2) {
        const float first = taken * block[i];
        dull[i] = kept * last + first;
        last = dull[i + 1] = kept * kept * last + (kept * first + taken * block[i + 1]);
    }
    // Numbers close to nothing are slow on many processors.
    filtered_ = std::fabs(last) < 1e-9F ? 0 : last;
    if (instrument_->tone < 0) {
        block = dull;
        return;
    }
    for (int i = 0; i < blockFrames; ++i)
        block[i] -= dull[i];
}

} // namespace footlight
