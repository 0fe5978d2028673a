#pragma once

#include "engine/sim/cast/player_notes.h"
#include "engine/sim/space/tile_parts.h"

/// What stops blocked players. Motion, `fits` and `walk_to` all ask here.
namespace footlight {

inline bool isSolid(const PropertyRow& row) {
    return row.is(Property::Solid) && row.is(Property::Visible);
}

inline bool isInTheWay(const Cast& cast, Slot slot) {
    return isSolid(cast.properties[slot]) && cast.identities[slot].present();
}

/// A solid that others can move.
inline bool isLoose(const PropertyRow& row) {
    return row.is(Property::Blocked) && isSolid(row);
}

/// As `shapeOf`, but a squeezed player takes only the room that it has.
inline Box roomTakenBy(const WorldState& world, Slot slot) {
    const Cast& cast = world.cast;
    const bool squeezed =
        slot < cast.footings.size() && cast.footings[slot].squeezed && cast.properties[slot].is(Property::Blocked);
    return squeezed ? cast.footings[slot].shape : shapeOf(world, slot);
}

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

/// Tiles far from `area` are left out.
void forEachObstacleOf(const WorldState& world, Slot solid, const Box& area, auto&& visit) {
    const PropertyRow& row = world.cast.properties[solid];
    if (tilesOf(world, solid)) {
        forEachTilePart(world, solid, area, [&](const Obstacle& part, Solidity solidity) {
            if (solidity != Solidity::None)
                visit(part);
        });
    } else if (const Box box = roomTakenBy(world, solid).moved(row.position()); !box.empty()) {
        visit(Obstacle{box, solid, row.solidity() == Solidity::Top});
    }
}

void forEachSolid(const WorldState& world, const Stage& stage, auto&& visit) {
    if (!stage.hasSolids)
        return;
    forEachWith(world, stage, Trait::Solid, [&](Slot slot) {
        if (isInTheWay(world.cast, slot))
            visit(slot);
    });
}

/// Looks through the whole scene. During motion, the ObstacleIndex is quicker.
void forEachObstacle(const WorldState& world, const Stage& stage, const Box& area, auto&& visit) {
    forEachWall(world, stage, [&](const Box& wall) { visit(Obstacle{wall}); });
    forEachSolid(world, stage, [&](Slot solid) { forEachObstacleOf(world, solid, area, visit); });
}

} // namespace footlight
