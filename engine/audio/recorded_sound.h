#pragma once

#include "engine/audio/audio_file.h"

namespace footlight {

/// An audio file with the settings that stand beside it.
struct RecordedSound {
    SharedAudioFile file{};
    FrameRange trim{};
    std::optional<FrameRange> loop{}; ///< Within the trim. Without one, all that is left repeats.
    float gain = 1;

    friend bool operator==(const RecordedSound&, const RecordedSound&) = default;
};

} // namespace footlight
