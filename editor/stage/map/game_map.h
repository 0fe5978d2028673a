#pragma once

#include "engine/cues/game.h"

namespace footlight {

/// How a game's scenes lead to each other, and where each is drawn.
struct GameMap {
    struct Link {
        enum class Kind { Portal, Cue };

        SceneId from;
        SceneId to;
        Kind kind;
        bool bothWays = false;

        friend bool operator==(const Link&, const Link&) = default;
    };

    /// One for each pair of scenes and kind, and none from a scene to itself.
    std::vector<Link> links;
    /// For each scene, its column and row. Scenes lie as their portals say, where there is room; those that cues
    /// lead to lie below. A scene's `editor.map` overrides that.
    std::vector<Point> cells;

    static GameMap of(const Game& game);
};

} // namespace footlight
