#pragma once

#include "engine/audio/recorded_sound.h"

namespace footlight {
class Progress;
}

namespace footlight::sound {

/// The outline of a recording, and what can be found in it. Its channels are taken together.
class Waveform {
public:
    struct Extent {
        std::int16_t lowest = INT16_MAX;
        std::int16_t highest = INT16_MIN;

        void add(Extent other);
        int size() const { return std::max({0, -lowest, +highest}); }
    };

    /// Reads all of it, which takes a while.
    Waveform(SharedAudioFile file, const Progress& progress);

    const SharedAudioFile& file() const { return file_; }
    /// One for each of so many equal parts of a range. A part may be shorter than a frame.
    std::vector<Extent> extents(double firstFrame, double framesInPart, int parts) const;
    /// From 0 to 1.
    double peakIn(FrameRange range) const;
    /// Without the silence at its start and its end.
    FrameRange audibleRange() const;
    /// The nearest frame, within `reach`, at which the wave rises through the middle. A loop joins cleanly there.
    std::size_t crossingNear(std::size_t frame, std::size_t reach) const;

private:
    /// One for each `framesInEach` frames.
    std::vector<Extent> measure(FrameRange range, std::size_t framesInEach, const Progress* progress = nullptr) const;

    SharedAudioFile file_;
    std::vector<Extent> outline_;
};

} // namespace footlight::sound
