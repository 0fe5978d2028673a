#pragma once

#include "engine/cues/game.h"

#include <variant>

namespace footlight {

/// Code that must hold, as the current scene's director reads it. Several must hold one after another.
struct ConditionsGoal {
    std::vector<std::string> conditions;
};

/// A scene is shown, at the bottom or on top.
struct SceneGoal {
    SceneId scene;
};

/// Anyone enters the state whose JSON object is here.
struct StateGoal {
    std::string file;
    Span span;
};

/// How near a steered player's box must come to a spot, in pixels.
inline constexpr double reachOfSpot = 4;

/// A steered player comes to a point of a scene.
struct SpotGoal {
    SceneId scene;
    Point spot;
};

/// What a rehearsal looks for a way to, if anything.
using Goal = std::variant<std::monostate, ConditionsGoal, SceneGoal, StateGoal, SpotGoal>;

} // namespace footlight
