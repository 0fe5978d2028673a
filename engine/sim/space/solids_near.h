#pragma once

#include "engine/sim/runtime.h"
#include "engine/sim/space/obstacles.h"

namespace footlight {

/// For code that asks what is in the way: calls `visit`, in turn order, with each solid that may touch an area, or else
/// with all. It pays for those and for the scene's walls.
void forEachSolidNear(Runtime& runtime, const Stage& stage, const std::optional<Box>& area, auto&& visit) {
    const WorldState& world = *runtime.world;
    const std::size_t walls = world.game->scenes[stage.scene.index()].walls.size();
    const PlaceGrid* grid = area && stage.hasSolids
                                ? runtime.places.gridOf(runtime, {{}, stage.id, true}, stage.turnOrder.size())
                                : nullptr;
    if (!grid) {
        runtime.spendSearches(stage.turnOrder.size() + walls);
        forEachSolid(world, stage, visit);
        return;
    }
    std::vector<Slot>& solids = runtime.motion.solids;
    solids.clear();
    grid->forEachNear(*area, [&](Slot solid, Vec2) { solids.push_back(solid); });
    runtime.spendSearches(solids.size() + walls);
    std::ranges::sort(solids, {}, [&](Slot solid) { return world.cast.identities[solid].serial; });
    for (const Slot solid : solids) {
        if (isInTheWay(world.cast, solid))
            visit(solid);
    }
}

} // namespace footlight
