#pragma once

#include "engine/cues/chosen_keys.h"

namespace footlight {

inline constexpr double slowestText = 0.1;
inline constexpr double fastestText = 100;

/// What a world knows of the person's devices, besides which keys are down. It belongs to them, not to the story.
struct Controls {
    std::vector<std::pair<Key, Amount>> amounts; ///< Of each key that is pressed at all, whether or not it is down.
    std::vector<ChosenKey> chosen;
    Device lastDevice = Device::Keyboard;
    Key lastKey = Key::None; ///< The last to go down, until it goes up.
    int lastKeyTick = 0;
    double textSpeed = 1;
    bool skipping = false;
};

} // namespace footlight
