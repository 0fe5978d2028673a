#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// A placed player that drops, as its scene begins, where it seems meant to stand.
struct Fall {
    std::size_t player; ///< By its index in the scene's file, as `floor` is.
    bool isBlocked;
    /// What it drops through, if that is not solid.
    std::optional<std::size_t> floor;
    int feet; ///< The bottom of its box, at the start.
};

/// Plays the scene's first seconds with no key pressed, so that it goes by what happens. The game must be playable.
std::vector<Fall> findFalls(const SharedGame& game, SceneId scene);

} // namespace footlight
