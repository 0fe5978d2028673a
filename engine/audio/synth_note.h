#pragma once

#include "engine/audio/recorded_source.h"
#include "engine/audio/wave_tables.h"

namespace footlight {

/// One note of the synthesiser, from its start until it has died away. It uses only the arithmetic that IEEE 754 fixes,
/// in one order, so its samples are the same on every platform. The instrument must outlast it.
class SynthNote {
public:
    /// For an effect that repeats: its curves go round, and it never ends.
    static constexpr double endless = -1;

    /// `startSeconds` is how much of it has passed already.
    SynthNote(const Instrument& instrument, double hertz, double heldSeconds, Resamplers& resamplers,
              double startSeconds = 0);

    /// Fills the next block, and says whether any more follow.
    bool render(MonoBlock& block, double pitch);

private:
    double shareAt(double seconds) const;
    double levelAt(double seconds) const;
    bool hasEnded() const;
    void playWave(MonoBlock& block, double hertz);
    void playNoise(MonoBlock& block, double hertz);
    bool playSample(MonoBlock& block, double hertz);
    void addHiss(MonoBlock& block);
    void filter(MonoBlock& block);

    const Instrument* instrument_;
    double hertz_;
    double heldSeconds_;
    double rate_;
    double seconds_;
    float level_ = 0;

    const WaveTable* table_ = nullptr;
    int harmonics_ = 0;       ///< What the table was chosen for.
    std::uint64_t phase_ = 0; ///< In periods, with 32 bits of fraction.
    std::uint32_t hissed_ = 0;
    std::unique_ptr<RecordedSource> sample_;
    float filterShare_ = 0; ///< How much of the filter's last output is in its next.
    float filtered_ = 0;
};

} // namespace footlight
