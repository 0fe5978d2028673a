#pragma once

#include "editor/preview/run/recording.h"
#include "engine/draw/frame.h"

namespace footlight {

/// Where a player was and will be, on the screen as it is now.
struct Trail {
    std::vector<Vec2> past;   ///< Up to the present.
    std::vector<Vec2> future; ///< From the present. After the recording's end, nothing more is pressed or released.
};

/// Draws ghosts of a player over the world's frame, and gives the path of the middle of its box.
Trail drawTrail(const Recording& recording, const World& world, PlayerId player, Frame& frame);

} // namespace footlight
