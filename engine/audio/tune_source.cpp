#include "engine/audio/tune_source.h"

#include <algorithm>
#include <cmath>

namespace footlight {

TuneSource::TuneSource(const Tune& tune, Resamplers& resamplers, Repeat repeat, double startSeconds)
    : tune_(&tune), resamplers_(&resamplers), repeat_(repeat),
      frame_(std::floor(startSeconds * resamplers.outputRate() + 0.5)) {
    sounding_.reserve(mostNotes);
    const double loopStart = frameOf(tune.startOf(tune.loop));
    const double end = frameOf(tune.length());
    if (repeat == Repeat::ForEver && frame_ >= end)
        frame_ = loopStart + std::fmod(frame_ - loopStart, end - loopStart);
}

double TuneSource::frameOf(const Tune& tune, int step, int rate) {
    return std::floor(tune.secondsAt(step) * rate + 0.5);
}

double TuneSource::frameOf(int stepInPattern) const {
    return frameOf(*tune_, entryStart_ + stepInPattern, resamplers_->outputRate());
}

bool TuneSource::render(StereoBlock& block, double pitch) {
    startNotes(pitch);
    frame_ += blockFrames * pitch;

    std::array<float, 2 * blockFrames> left{};
    std::array<float, 2 * blockFrames> right{};
    std::ranges::copy(overhang_.left, left.begin());
    std::ranges::copy(overhang_.right, right.begin());
    const bool hadNotes = !sounding_.empty();
    for (Sounding& sounding : sounding_) {
        MonoBlock samples;
        sounding.goesOn = sounding.note.render(samples, pitch);
        const EarGains gains = sounding.gains;
        const std::size_t delay = sounding.delay;
        for (std::size_t i = 0; i < blockFrames; ++i) {
            left[delay + i] += samples[i] * gains.left;
            right[delay + i] += samples[i] * gains.right;
        }
    }
    std::erase_if(sounding_, [](const Sounding& sounding) { return !sounding.goesOn; });
    std::copy_n(left.begin(), blockFrames, block.left.begin());
    std::copy_n(right.begin(), blockFrames, block.right.begin());
    std::copy_n(left.begin() + blockFrames, blockFrames, overhang_.left.begin());
    std::copy_n(right.begin() + blockFrames, blockFrames, overhang_.right.begin());
    return hadNotes || !hasPlayedAll();
}

void TuneSource::startNotes(double pitch) {
    const auto isDue = [&](int step) { return frameOf(step) < frame_ + blockFrames * pitch; };
    while (!hasPlayedAll()) {
        const Tune::Pattern& pattern = tune_->patternAt(entry_);
        for (; nextNote_ < pattern.notes.size() && isDue(pattern.notes[nextNote_].step); ++nextNote_)
            start(pattern.notes[nextNote_], pitch);
        if (nextNote_ < pattern.notes.size() || !isDue(tune_->stepsIn(pattern)))
            return;
        nextNote_ = 0;
        entryStart_ += tune_->stepsIn(pattern);
        ++entry_;
        if (hasPlayedAll() && repeat_ == Repeat::ForEver) {
            const double end = frameOf(0);
            entry_ = tune_->loop;
            entryStart_ = tune_->startOf(entry_);
            frame_ -= end - frameOf(0);
        }
    }
}

void TuneSource::start(const Tune::Note& note, double pitch) {
    const Tune::Voice& voice = tune_->voices[note.voice];
    const bool isDrum = !voice.drums.empty();
    const Instrument& instrument = isDrum ? voice.drums[note.key].instrument : voice.instrument;
    const double rate = resamplers_->outputRate();
    const double onset = frameOf(note.step);
    const double held = isDrum ? instrument.seconds : (frameOf(note.step + note.length) - onset) / rate;
    // A tune that starts in its middle has notes that began before.
    const double passed = std::max(frame_ - onset, 0.0) / rate;
    if (passed > held + instrument.release || sounding_.size() >= mostNotes || voice.volume == 0)
        return;
    sounding_.push_back({{instrument, isDrum ? instrument.hertz : hertzOfKey(note.key), held, *resamplers_, passed},
                         EarGains::of(voice.volume * note.percent / 100, voice.pan),
                         static_cast<int>(std::clamp((onset - frame_) / pitch, 0.0, blockFrames - 1.0))});
}

} // namespace footlight
