#pragma once

#include "engine/sim/world.h"

namespace footlight {

struct TouchButton {
    std::string label{};
    Key key = Key::None;
    std::optional<Direction> direction{}; ///< Its place in the cross, if it has one.

    friend bool operator==(const TouchButton&, const TouchButton&) = default;
};

/// One for each input that the game's cues use, and for each key that they name and no such input has.
/// An input's button presses the key that the input has now.
std::vector<TouchButton> touchButtons(const World& world);

} // namespace footlight
