#pragma once

#include "engine/base/geometry.h"
#include "engine/project/keys.h"
#include "engine/project/project.h"

namespace footlight {

struct InputEvent {
    /// Click presses the pointer's button and Lift lets it go; both also move the pointer.
    enum class Kind : std::uint8_t { Press, Release, Pointer, Click, Lift, Send };

    Kind kind = Kind::Press;
    Key key = Key::None;
    Point position{};      ///< On the game's screen.
    std::string message{}; ///< For Send.

    friend bool operator==(const InputEvent&, const InputEvent&) = default;
};

struct TimedInput {
    int tick = 0;
    InputEvent event{};

    friend bool operator==(const TimedInput&, const TimedInput&) = default;
};

struct Expectation {
    int tick = 0;
    std::string that{};
    Place place{};
};

/// Recorded input, which replays exactly.
struct Take {
    std::string scene{}; ///< Empty for the game's first scene.
    std::uint64_t seed = 1;
    std::string locale{};
    Json saved{};
    int ticks = 0;                   ///< If the file gives none, the last tick of its input and expectations.
    std::vector<TimedInput> input{}; ///< Sorted by tick, as `expect` is.
    std::vector<Expectation> expect{};
};

} // namespace footlight
