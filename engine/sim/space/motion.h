#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Boxes nearer than this to touching count as touching, so that rounding never lets a player into a wall.
inline constexpr double contactSlack = 1e-7;

void rememberPositions(WorldState& world, const Stage& stage);

/// The scene's walls, and the portals that are locked.
void forEachWall(const WorldState& world, const Stage& stage, auto&& visit) {
    const SceneInfo& scene = world.game->scenes[stage.scene.index()];
    for (const Rect& wall : scene.walls) {
        if (!wall.empty())
            visit(Box::of(wall));
    }
    for (std::size_t i = 0; i < scene.portals.size(); ++i) {
        if (stage.lockedPortals[i])
            visit(Box::of(scene.portals[i].rect));
    }
}

Contact contactWith(const WorldState& world, Slot other, Side side = Side::None);

/// Applies gravity and velocity, and notes who stopped whom.
void move(Runtime& runtime, Stage& stage);

} // namespace footlight
