#pragma once

#include "engine/audio/synth_note.h"
#include "engine/audio/tune.h"

#include <utility>

namespace footlight {

/// Synthesises a tune as it plays.
class TuneSource final : public SoundSource {
public:
    /// Past this many notes at once, a new one is left out.
    static constexpr std::size_t mostNotes = 48;

    TuneSource(const Tune& tune, Resamplers& resamplers, Repeat repeat, double startSeconds);

    bool isStereo() const override { return true; }
    bool render(StereoBlock& block, double pitch) override;

    /// The frame at which a step of the first pass begins. Each repeat lasts the same whole number of frames.
    static double frameOf(const Tune& tune, int step, int rate);

private:
    struct Sounding {
        SynthNote note;
        EarGains gains;
        int delay; ///< In frames, from the start of each block.
        bool goesOn = true;
    };

    double frameOf(int stepInPattern) const;
    bool hasPlayedAll() const { return std::cmp_equal(entry_, tune_->order.size()); }
    void startNotes(double pitch);
    void start(const Tune::Note& note, double pitch);

    const Tune* tune_;
    Resamplers* resamplers_;
    Repeat repeat_;
    double frame_;             ///< Within the first pass, like the next three.
    int entry_ = 0;            ///< Of the order.
    int entryStart_ = 0;       ///< In steps.
    std::size_t nextNote_ = 0; ///< In that entry's pattern.
    std::vector<Sounding> sounding_;
    StereoBlock overhang_; ///< What the delays have pushed into the next block.
};

} // namespace footlight
