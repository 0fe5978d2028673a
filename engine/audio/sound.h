#pragma once

#include "engine/audio/tune.h"

#include <variant>

namespace footlight {

/// A recording, an effect or a tune that is ready for the mixer. It never changes, so threads may share it.
struct Sound {
    std::variant<RecordedSound, Instrument, Tune> content;

    const Tune* tune() const { return std::get_if<Tune>(&content); }
};

using SharedSound = std::shared_ptr<const Sound>;

template <typename Content>
SharedSound shareSound(Content content) {
    return std::make_shared<const Sound>(Sound{std::move(content)});
}

/// All of a file, with the loop of its tags.
inline RecordedSound wholeOf(AudioFile file) {
    const std::optional<FrameRange> loop = file.loop;
    return {.file = std::make_shared<const AudioFile>(std::move(file)), .loop = loop};
}

} // namespace footlight
