#pragma once

#include "engine/rehearsal/knowing/knowledge.h"

namespace footlight {

/// What someone at the keys could do at one moment that the game would notice.
struct HeardControls {
    struct Pressable {
        Key key = Key::None;
        bool isHeld = false; ///< The game cares how long it is down.
    };
    struct Clickable {
        Rect area{}; ///< On the screen.
        Slot picture = noSlot;
    };

    /// Keeps its memory.
    void find(const Survey& survey, const WorldState& world, bool withGamesOwn = true);

    std::vector<Pressable> keys;
    std::vector<Clickable> clicks;
    bool takesTyping = false;
};

/// A pixel of the screen in the area, and on the picture if it has one.
Point pointOn(const WorldState& world, const HeardControls::Clickable& target, Random& random);

} // namespace footlight
