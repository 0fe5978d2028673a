#pragma once

#include "engine/sim/cast/appearance.h"
#include "engine/sim/space/axis.h"

/// What stops blocked players. Motion, `fits` and `walk_to` all ask here.
namespace footlight {

/// A wall, a locked portal, a solid player or one of its tiles.
struct Obstacle {
    Box box;
    Slot solid = noSlot;
    bool topOnly = false;

    bool stops(const Axis& axis, bool forwards) const { return !topOnly || (axis.isUpright() && forwards); }
};

inline bool isSolid(const PropertyRow& row) {
    return row.is(Property::Solid) && row.is(Property::Visible);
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
    const auto visitBox = [&](const Box& box) {
        if (!box.empty())
            visit(Obstacle{box, solid, row.solidity() == Solidity::Top});
    };
    if (tilesOf(world, solid))
        forEachBox(world, solid, area, visitBox);
    else
        visitBox(roomTakenBy(world, solid).moved(row.position()));
}

/// Looks through the whole scene. During motion, the ObstacleIndex is quicker.
void forEachObstacle(const WorldState& world, const Stage& stage, const Box& area, auto&& visit) {
    forEachWall(world, stage, [&](const Box& wall) { visit(Obstacle{wall}); });
    if (!stage.hasSolids)
        return;
    for (const Slot slot : stage.turnOrder) {
        if (isSolid(world.cast.properties[slot]) && world.cast.identities[slot].present())
            forEachObstacleOf(world, slot, area, visit);
    }
}

} // namespace footlight
