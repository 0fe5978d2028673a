#pragma once

#include "engine/sim/world.h"

namespace footlight {

struct ShownAnswer {
    std::string words; ///< Without markup.
    Rect row;          ///< On the screen. A click there takes it.
    bool selected = false;
};

/// The rows of the choice that is on the screen, if any. One that scrolls has an arrow at each end that has more.
std::vector<ShownAnswer> shownAnswers(const World& world);

} // namespace footlight
