#pragma once

#include "engine/sim/runtime.h"
#include "engine/sim/space/obstacles.h"

namespace footlight {

/// Those of a grid that may touch an area, in turn order. It pays for them, and they last until the next call.
inline std::span<const Slot> playersNear(Runtime& runtime, const PlaceGrid& grid, const Box& area) {
    std::vector<Slot>& found = runtime.motion.solids;
    found.clear();
    grid.forEachNear(area, [&](Slot slot, Vec2) { found.push_back(slot); });
    runtime.spendSearches(found.size());
    std::ranges::sort(found, {}, [&](Slot slot) { return runtime.world->cast.identities[slot].serial; });
    return found;
}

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
    runtime.spendSearches(walls);
    for (const Slot solid : playersNear(runtime, *grid, *area)) {
        if (isInTheWay(world.cast, solid))
            visit(solid);
    }
}

} // namespace footlight
